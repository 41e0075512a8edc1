import { hasParty } from "../../engine/contract/roster.ts";
import { actsFor } from "../../engine/contract/seat.ts";
import { fieldsOf, shapeOf } from "../../engine/data/shape.ts";
import { forcedAt } from "../../engine/table/forced.ts";
import { redoAgainst, undoAgainst } from "../../opponent/undo.ts";
import { storyLines } from "../story-lines.ts";
import { Menu } from "./menu.ts";
import { giveOwnSpells, keepHouseRules, openHouseRules } from "./own-content.ts";
import { agree, type Choice, choose, show } from "./prompts.ts";
import { newCaster, revise, saveEdit } from "./revising.ts";
import type { Session } from "./session.ts";

export type Action = () => Promise<unknown> | unknown;

function consented({ table, computer }: Session, what: string): Promise<boolean> | true {
  return table.rules.secretive ? agree(`${what} ${computer === null ? "Does everyone agree?" : "Go on?"}`) : true;
}

export async function undo(session: Session): Promise<void> {
  if (await consented(session, "The undo will stay in the log."))
    session.settle(undoAgainst(session.table, session.computer, forcedAt));
}

export async function redo(session: Session): Promise<void> {
  if (await consented(session, "The step will be made again, with the same rolls."))
    session.settle(redoAgainst(session.table, session.computer, forcedAt));
}

async function correct(session: Session): Promise<void> {
  const { table } = session;
  if (!(await consented(session, "The GM's editor shows every hand."))) return;
  const offer = (edited: object) => saveEdit(table, edited);
  await revise(session, "The GM's corrections", shapeOf(table.rules.schemas.state), table.state, offer);
}

function changeHouseRules(session: Session): Promise<void> {
  const { table } = session;
  return revise(session, "House rules", shapeOf(table.rules.schemas.options), table.options, (edited) =>
    table.setHouseRules(edited),
  );
}

async function amend(session: Session): Promise<void> {
  const before = session.table.copy();
  before.undo();
  const command = await (await choose("What should it have been?", new Menu(before, session.seat).choices()))?.();
  if (command && (await consented(session, "The change will stay in the log."))) await session.give(command, "amend");
}

async function compose(session: Session): Promise<void> {
  const command = await new Menu(session.table, session.seat).compose();
  if (command) await session.give(command);
}

function canAmend({ table, seat }: Session): boolean {
  const last = table.standing === null ? undefined : table.log(seat, table.standing - 1)[0];
  return last?.kind === "command" && (!last.by || actsFor(seat, last.by));
}

export async function moreTools(session: Session): Promise<void> {
  const { table, real, seat, holder } = session;
  const toggle = (what: "dice" | "cards"): Choice<Action> => ({
    label: real[what] ? `Use digital ${what}` : `Use real ${what}`,
    value: () => Object.assign(real, { [what]: !real[what] }),
  });
  const others =
    table.rules.secretive && session.computer === null
      ? table.rules.players(table.state).filter((player) => player !== holder)
      : [];
  const { spellbook } = table.rules;
  const hasHouseRules = fieldsOf(shapeOf(table.rules.schemas.options)).length > 0;
  const action = await choose<Action>("More", [
    { label: "Show the table", value: () => session.showPanels("all") },
    {
      label: "Show the log",
      value: () => show(table.length > 0 ? storyLines(table.log(seat)) : ["Nothing has happened yet."]),
    },
    toggle("dice"),
    ...(table.rules.secretive ? [toggle("cards")] : []),
    ...others.map((player) => ({ label: `Pass the terminal to ${player}`, value: () => session.handTo(player) })),
    ...(canAmend(session)
      ? [{ label: "Change the last command, keeping its rolls…", value: () => amend(session) }]
      : []),
    { label: "Write any command…", value: () => compose(session) },
    ...(hasParty(table.rules) ? [{ label: "New caster…", value: () => newCaster(session) }] : []),
    { label: "Correct a value, or add a caster or a spell…", value: () => correct(session) },
    ...(spellbook ? [{ label: "Give spells from a list…", value: () => giveOwnSpells(session, spellbook) }] : []),
    ...(hasHouseRules
      ? [
          { label: "House rules…", value: () => changeHouseRules(session) },
          { label: "Open a file of house rules…", value: () => openHouseRules(session) },
          { label: "Save the house rules as a file…", value: () => keepHouseRules(session) },
        ]
      : []),
    { label: "Back", value: () => undefined },
  ]);
  await action?.();
}
