import { correctionsBetween, correctionsOfEdit } from "../../engine/corrections/between.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { fieldsOf, type Shape, shapeOf } from "../../engine/data/shape.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import { castersIn } from "../../kit/casters.ts";
import { type Named, replaceNamed } from "../../text/names.ts";
import { possessive } from "../../text/words.ts";
import { editField, fieldChoices, fillIn } from "./editor.ts";
import { choose } from "./prompts.ts";
import type { Session } from "./session.ts";

/** Edits a copy of a value, and offers it to the table until it is taken or given up. */
export async function revise(
  session: Session,
  title: string,
  shape: Shape,
  start: object,
  offer: (edited: object) => PlayResult,
  unchanged: object = start,
): Promise<void> {
  for (let value = { ...start }; ; ) {
    const isChanged = correctionsBetween(unchanged, value).length > 0;
    const key = await choose<string | boolean>(title, [
      ...(isChanged ? [{ value: true, label: "Save the changes" }] : []),
      ...fieldChoices(shape, value),
      { value: false, label: isChanged ? "Discard the changes" : "Back" },
    ]);
    if (!key) return;
    if (typeof key === "string") {
      value = await editField(shape, value, key);
      continue;
    }
    const result = offer(value);
    session.settle(result);
    if (!isRefusal(result)) return;
  }
}

export function saveEdit(table: Table, edited: object): PlayResult {
  const corrections = correctionsOfEdit(table.rules, table, edited);
  return isRefusal(corrections) ? corrections : table.correct(corrections);
}

function casterShape({ rules }: Table): Shape {
  return shapeOf(rules.schemas.state).properties?.casters?.items ?? {};
}

export async function newCaster(session: Session): Promise<void> {
  const { table } = session;
  const shape = casterShape(table);
  const start = await fillIn(shape);
  const add = (caster: object) => saveEdit(table, { ...table.state, casters: [...castersIn(table.state), caster] });
  if (start) await revise(session, "New caster", shape, start, add, {});
}

/** TB2, TB9 */
export function editBelongings(session: Session, caster: Named): Promise<void> {
  const { table } = session;
  const fields = fieldsOf(casterShape(table)).filter(([key]) => key === "items" || key === "notes");
  return revise(
    session,
    `${possessive(caster.name)} items and notes`,
    { properties: Object.fromEntries(fields) },
    caster,
    (edited) => saveEdit(table, { ...table.state, casters: replaceNamed(castersIn(table.state), edited as Named) }),
  );
}
