import { intro, outro } from "@clack/prompts";
import { Failure } from "../failure.ts";
import { paint, plain, shellWord } from "../terminal.ts";
import { Menu } from "./menu.ts";
import { chooseTable, type Opened, type OpeningFlags, openNamed } from "./opening.ts";
import { takeUp } from "./own-content.ts";
import { type Choice, choose, Quit, show } from "./prompts.ts";
import { Session } from "./session.ts";
import { type Action, moreTools, undo } from "./tools.ts";

export interface PlayFlags extends OpeningFlags {
  readonly realDice?: boolean;
  readonly realCards?: boolean;
  readonly import?: readonly string[];
}

function quit(): never {
  throw new Quit();
}

function actionsOf(session: Session): Choice<Action>[] {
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
  const undoing = table.standing === null ? [] : [{ label: `Undo step ${table.standing}`, value: () => undo(session) }];
  return [...commands, ...undoing, { label: "More…", value: () => moreTools(session) }];
}

async function takeTurns(session: Session): Promise<never> {
  const { table } = session;
  let handedAt: number | undefined;
  for (let last: string | undefined; ; ) {
    // Only after a step, so that a player who is passed the terminal out of turn can keep it.
    if (handedAt !== table.length && !(await session.handTo(table.rules.waitingFor(table.state)))) quit();
    handedAt = table.length;
    session.showPanels("changed");
    session.tellNews();
    const actions = [...actionsOf(session), { label: "Quit", value: quit }];
    const picked = await choose(
      session.holder ?? "What happens next?",
      actions.map((action) => ({ ...action, value: action })),
      last,
    );
    last = picked?.label === "More…" ? last : picked?.label;
    await picked?.value();
  }
}

function resumption({ saver, module }: Opened): string {
  return `spellwright play ${shellWord(saver.file)}${module === undefined ? "" : ` --rules ${shellWord(module)}`}`;
}

export async function play(target: string | undefined, flags: PlayFlags): Promise<void> {
  let opened = target === undefined ? undefined : await openNamed(target, flags);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Failure("play needs a terminal. To play from a file or a pipe, write a script for: spellwright run");
  }
  intro(`${paint("bold", "Spellwright")}  ${paint("dim", "↑↓ and Enter choose, Esc goes back, Ctrl-C quits")}`);
  try {
    opened ??= (await chooseTable(flags)) ?? quit();
    const { table, saver } = opened;
    const session = new Session(table, saver, { dice: flags.realDice ?? false, cards: flags.realCards ?? false });
    for (const file of flags.import ?? []) await takeUp(session, file);
    saver.save(table);
    show([paint("dim", `Every step is saved to ${plain(saver.file)}.`)]);
    await takeTurns(session);
  } catch (thrown) {
    if (!(thrown instanceof Quit)) throw thrown;
  }
  outro(opened ? `To go on: ${plain(resumption(opened))}` : "Nothing was started.");
}
