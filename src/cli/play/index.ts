import { intro, outro } from "@clack/prompts";
import { catalogue } from "../../catalogue.ts";
import { hasParty } from "../../engine/contract/roster.ts";
import { orThrow } from "../../engine/data/refusal.ts";
import { forcedAt } from "../../engine/table/forced.ts";
import { hasOpponent, loadOpponent } from "../../opponent/listed.ts";
import { listed } from "../../text/words.ts";
import { Failure } from "../failure.ts";
import { paint, plain, shellWord, verbatim } from "../terminal.ts";
import { Menu } from "./menu.ts";
import { chooseTable, type Opened, type OpeningFlags, openNamed } from "./opening.ts";
import type { OpponentFlags, Opposition } from "./opponent.ts";
import { takeUp } from "./own-content.ts";
import { type Choice, choose, Quit, show } from "./prompts.ts";
import { newCaster } from "./revising.ts";
import { resultActions, rule } from "./rulings.ts";
import { Session } from "./session.ts";
import { type Action, moreTools, redo, undo } from "./tools.ts";

export interface PlayFlags extends OpeningFlags, OpponentFlags {
  readonly realDice?: boolean;
  readonly realCards?: boolean;
  readonly import?: readonly string[];
}

type Offer = Choice<Action> & { readonly isAside?: boolean };

function quit(): never {
  throw new Quit();
}

function actionsOf(session: Session, opposition: Opposition | undefined): Offer[] {
  const { table } = session;
  const { unfinished } = table;
  if (unfinished) {
    return [
      {
        label: `Finish: ${table.rules.label(unfinished.command).join(" › ")}`,
        value: () => session.give(unfinished.command),
      },
      { label: "Abandon it", hint: "Its rolls stay in the log.", value: () => undo(session) },
    ];
  }
  const commands = new Menu(table, session.seat).choices().map((choice) => ({
    ...choice,
    async value() {
      const command = await choice.value();
      if (command) await session.give(command);
    },
  }));
  const isEmpty = hasParty(table.rules) && table.rules.players(table.state).length === 0;
  const ruling = table.rules.rulings?.added.length
    ? [{ label: "Dice, conditions, items and time…", value: () => rule(session) }]
    : [];
  const undoing = table.standing === null ? [] : [{ label: `Undo step ${table.standing}`, value: () => undo(session) }];
  const redoing = table.undone === null ? [] : [{ label: `Redo step ${table.undone}`, value: () => redo(session) }];
  return [
    ...(isEmpty ? [{ label: "New caster…", value: () => newCaster(session) }] : []),
    ...commands,
    ...[...resultActions(session), ...ruling].map((choice) => ({ ...choice, isAside: true })),
    ...(opposition?.actions() ?? []),
    ...undoing,
    ...redoing,
    { label: "More…", value: () => moreTools(session), isAside: true },
  ];
}

async function takeTurns(session: Session, opposition: Opposition | undefined): Promise<never> {
  const { table } = session;
  let handedAt: number | undefined;
  for (let last: string | undefined; ; ) {
    await opposition?.letComputerMove();
    const forced = forcedAt(table);
    if (forced && !table.unfinished) {
      session.settle(orThrow(table.play(forced)));
      continue;
    }
    // Only after a step, so that a player who is passed the terminal out of turn can keep it.
    if (
      (handedAt !== table.length || session.holder === null) &&
      !(await session.handTo(table.rules.waitingFor(table.state)))
    )
      quit();
    handedAt = table.length;
    session.showPanels("changed");
    session.tellNews();
    const actions: Offer[] = [...actionsOf(session, opposition), { label: "Quit", value: quit }];
    const picked = await choose(
      session.holder ?? `${table.round === null ? "" : `Round ${table.round}. `}What happens next?`,
      actions.map((action) => ({ ...action, value: action })),
      last,
    );
    // The cursor goes back to the caster, however many asides there have been.
    last = picked?.isAside ? last : picked?.label;
    await picked?.value();
  }
}

async function oppositionAt(session: Session, flags: OpponentFlags): Promise<Opposition | undefined> {
  if (flags.side !== undefined && !flags.opponent) throw new Failure("--side: Goes with --opponent.");
  const { rules } = session.table;
  if (hasOpponent(rules))
    return new (await import("./opponent.ts")).Opposition(session, await loadOpponent(rules), flags);
  const opposed = listed(catalogue.filter(hasOpponent).map(({ id }) => id));
  if (flags.opponent) throw new Failure(`--opponent: Only ${opposed} has a side for the computer to play.`);
  return undefined;
}

function resumption({ saver, module }: Opened, opposition: Opposition | undefined): string {
  const words = [saver.file, ...(module === undefined ? [] : ["--rules", module]), ...(opposition?.flags ?? [])];
  return `spellwright play ${words.map(shellWord).join(" ")}`;
}

export async function play(target: string | undefined, flags: PlayFlags): Promise<void> {
  let opened = target === undefined ? undefined : await openNamed(target, flags);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Failure("play needs a terminal. To play from a file or a pipe, write a script for: spellwright run");
  }
  intro(`${paint("bold", "Spellwright")}  ${paint("dim", "↑↓ and Enter choose, Esc goes back, Ctrl-C quits")}`);
  let opposition: Opposition | undefined;
  try {
    opened ??= (await chooseTable(flags)) ?? quit();
    const { table, saver } = opened;
    const session = new Session(table, saver, { dice: flags.realDice ?? false, cards: flags.realCards ?? false });
    for (const file of flags.import ?? []) await takeUp(session, file);
    opposition = await oppositionAt(session, flags);
    if (saver.isNew) saver.save(table);
    show([paint("dim", `Every step is saved to ${plain(saver.file)}.`)]);
    await takeTurns(session, opposition);
  } catch (thrown) {
    if (!(thrown instanceof Quit)) throw thrown;
  } finally {
    await opposition?.close();
  }
  outro(opened ? `To go on: ${verbatim(resumption(opened, opposition))}` : "Nothing was started.");
}
