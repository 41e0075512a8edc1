import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";

const FOLDERS = ["src/chance", "src/engine", "src/kit", "src/rules"];
const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

/** Starter content is left out: it is invented spells and tables, with no right value to test for. */
export async function everyMutant() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => resolve(folder, file)),
  )
    .filter((name) => name.endsWith(".ts") && !basename(name).startsWith("starter"))
    .map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return (await new Instrumenter(silent).instrument(files, options)).mutants;
}

/** Where a mutant is, as Stryker's `mutate` takes it. */
export function rangeOf({ fileName, location: { start, end } }) {
  return `${relative(".", fileName).replaceAll("\\", "/")}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;
}

export function keyOf(mutant) {
  return `${rangeOf(mutant)} ${mutant.replacement}`;
}

/** A result counts its lines and columns from 1, and a mutant from 0. */
export function keyOfResult({ location: { start, end }, ...result }) {
  const fromZero = ({ line, column }) => ({ line: line - 1, column: column - 1 });
  return keyOf({ ...result, location: { start: fromZero(start), end: fromZero(end) } });
}

/** Every mutant is as likely as any other, and a larger sample holds the smaller ones of its seed. */
export function sampleOf(mutants, size, seed) {
  const lotOf = (mutant) =>
    createHash("sha256")
      .update(`${seed} ${keyOf(mutant)}`)
      .digest()
      .readUIntBE(0, 6);
  return mutants
    .map((mutant) => ({ mutant, lot: lotOf(mutant) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, size)
    .map(({ mutant }) => mutant);
}
