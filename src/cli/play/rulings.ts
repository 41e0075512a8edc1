import type { Game } from "../../engine/contract/rule-set.ts";
import { commandShape, shapeOf } from "../../engine/data/shape.ts";
import type { Told } from "../../engine/table/story.ts";
import type { Table } from "../../engine/table/table.ts";
import { castersIn } from "../../kit/casters.ts";
import type { Bearer } from "../../kit/table/belongings.ts";
import { diceParts } from "../../kit/table/dice.ts";
import { isFollowUp, keeping } from "../../kit/table/keeping.ts";
import { findNamed, type Named } from "../../text/names.ts";
import { possessive } from "../../text/words.ts";
import { fillIn } from "./editor.ts";
import { Menu } from "./menu.ts";
import { type Choice, choose } from "./prompts.ts";
import { editBelongings } from "./revising.ts";
import type { Session } from "./session.ts";
import type { Action } from "./tools.ts";

type Command = Game["command"] & Readonly<Record<string, unknown>>;

/** Asks for what the command lacks, and then offers its other fields. */
async function complete(session: Session, start: Command): Promise<void> {
  const command = await new Menu(session.table, session.seat).complete(start);
  if (command) await session.give(command);
}

/** The last step, looking past the rolls and conditions that have come of it, and then those. */
function latestSteps(table: Table): readonly Told[] {
  const steps: Told[] = [];
  for (const earlier = table.copy(); earlier.standing !== null; ) {
    const [told] = earlier.log("gm", earlier.standing - 1, 1);
    if (told) steps.unshift(told);
    if (!told || !isFollowUp(told) || earlier.undo().status !== "done") break;
  }
  return steps;
}

/** TB3, TB8: the dice in an effect, a curse or a Mishap can be rolled, and an affliction kept. */
export function resultActions(session: Session): Choice<Action>[] {
  const { table } = session;
  const has = (type: string) => table.rules.rulings?.added.includes(type);
  const [step, ...later] = latestSteps(table);
  return (step?.results ?? []).flatMap((result) => {
    const { caster, name, text, isAffliction } = result;
    const expressions = new Set(diceParts(text).filter((_, place) => has("roll") && place % 2 === 1));
    const rolls = [...expressions].map((dice) => ({
      label: `Roll ${dice} for ${name}`,
      value: () => session.give({ type: "roll", caster, dice, reason: name } as Command),
    }));
    const bearer: Bearer | undefined = findNamed(castersIn(table.state), caster);
    const isKept = bearer?.conditions?.some((condition) => condition.text === text);
    const keep = {
      label: `Keep ${name} as a condition of ${possessive(caster)}…`,
      value: () => complete(session, keeping(result, later)),
    };
    return isAffliction && has("add-condition") && !isKept ? [...rolls, keep] : rolls;
  });
}

async function forCaster({ table }: Session, act: (caster: Named) => Promise<void>): Promise<void> {
  const choices = castersIn(table.state).map((value) => ({ value, label: value.name }));
  const caster = choices.length === 1 ? choices[0]?.value : await choose("Whose?", choices);
  if (caster) await act(caster);
}

/** TB2 to TB9: what the menu of legal commands leaves out, since it must be typed or does not yet matter to anyone. */
export async function rule(session: Session): Promise<void> {
  const { rules, state } = session.table;
  const commands = shapeOf(rules.schemas.command);
  const offer = (label: string, type: string, value: Action) =>
    commandShape(commands, type).type ? [{ label, value }] : [];
  const given = (label: string, type: string) =>
    offer(label, type, async () => {
      const command = await fillIn(commandShape(commands, type));
      if (command) await session.give(command as Command);
    });
  const addCondition = ({ name }: Named) => complete(session, { type: "add-condition", caster: name });
  const ofCasters = [
    ...offer("Add a condition…", "add-condition", () => forCaster(session, addCondition)),
    { label: "Items and notes…", value: () => forCaster(session, (caster) => editBelongings(session, caster)) },
  ];
  const action = await choose<Action>("Rulings", [
    ...offer("Roll dice…", "roll", () => complete(session, { type: "roll" })),
    ...(castersIn(state).length > 0 ? ofCasters : []),
    ...given("Let time pass…", "pass-time"),
    ...given("Everyone rests", "rest-all"),
    { label: "Back", value: () => undefined },
  ]);
  await action?.();
}
