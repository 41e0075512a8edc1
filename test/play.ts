import { expect } from "vitest";
import { readYaml } from "../src/cli/documents.ts";
import { perform } from "../src/cli/script.ts";
import { isRefusal, orThrow, seededRandom, Table } from "../src/index.ts";

/** A table with repeatable digital dice. Without a setup it has the starter party. */
export function tableOf(rules, setup?, houseRules?) {
  return orThrow(Table.start(rules, { setup, houseRules, random: seededRandom("tests") }));
}

/** Plays a command on exactly these rolls, and gives the sentences that the GM reads. */
export function play(table, command, ...rolls) {
  const result = orThrow(table.play(command, { rolls }));
  if (result.status === "wanted") throw new Error(`The rules also want: ${result.wanted.label}`);
  return table.log("gm", result.number - 1)[0].sentences;
}

/** Checks that a command is refused and changes nothing, and gives "<clause> <code>". */
export function refusalOf(table, command) {
  const before = JSON.stringify(table);
  const result = table.play(command);
  expect(isRefusal(result), `${JSON.stringify(command)} should be refused`).toBe(true);
  expect(JSON.stringify(table)).toBe(before);
  expect(result.message).toMatch(/^\S.*\S[.?]$/s);
  expect(result.message).not.toMatch(/undefined|NaN|\[object| {2}| [,.]/);
  return `${result.clause ?? "input"} ${result.code}`;
}

/** Every ordered roll of the dice. */
export function* everyRoll(count, sides) {
  if (count === 0) yield [];
  else for (const rest of everyRoll(count - 1, sides)) for (let face = 1; face <= sides; face++) yield [...rest, face];
}

/** A fraction in lowest terms, written as the engine writes it but worked out apart from it. */
export function fraction(top, bottom) {
  let [a, b] = [BigInt(top), BigInt(bottom)];
  while (b !== 0n) [a, b] = [b, a % b];
  return BigInt(bottom) === a ? `${BigInt(top) / a}` : `${BigInt(top) / a}/${BigInt(bottom) / a}`;
}

/** The odds and the means of an answer, as fractions by name. */
export function fractionsOf(answer) {
  const { odds, means } = orThrow(answer);
  return Object.fromEntries(Object.entries({ ...odds, ...means }).map(([name, { exact }]) => [name, exact]));
}

/** Plays a script under `examples/` as `run` does, and gives its table and every sentence of its log. */
export async function playExample(name) {
  const file = `examples/${name}.yaml`;
  const { table, stopped } = await perform(file, readYaml(file).value);
  expect(stopped).toBeNull();
  return { table, sentences: table.log("gm").flatMap(({ sentences }) => sentences) };
}
