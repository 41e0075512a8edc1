import * as z from "zod";
import { type Solution, solvePhase } from "../analysis/duel/solve.ts";
import { parse } from "../engine/data/parse.ts";
import { type Numeric, whole } from "../engine/data/schemas.ts";
import type { BattleMagic } from "../rules/battle-magic/game.ts";
import { battleMagic } from "../rules/battle-magic/index.ts";
import { MOST_COST, MOST_WORTH } from "../rules/battle-magic/spell.ts";
import { MOST_LEVEL } from "../rules/battle-magic/wizard.ts";
import { percent } from "../text/figures.ts";
import { counted } from "../text/words.ts";
import { Failure, orFail } from "./failure.ts";
import { type HouseRuleFlags, hasHouseRules, houseRulesOf } from "./house-rules/flags.ts";
import { withProgress } from "./progress.ts";
import { explainFlags } from "./question-flags.ts";
import { findRules } from "./rule-sets.ts";
import { aligned, paint, plain, print, printJson } from "./terminal.ts";

type Typed = "winds" | "exploitability" | "seconds" | "casterLevel" | "dispellerLevel" | "costs" | "dispellerCosts";

export interface SolveFlags extends HouseRuleFlags, Partial<Record<Typed | "worths" | "dispellerWorths", string>> {
  readonly table?: string;
  readonly json?: boolean;
}

const MOST_SPELLS = 20;

function numberOf(typed: unknown): unknown {
  return typeof typed === "string" && /^\s*-?\d*\.?\d+(e-?\d+)?\s*$/.test(typed) ? Number(typed) : typed;
}

const number = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(numberOf, schema);
const list = (item: Numeric) =>
  z.preprocess(
    (typed) => (typeof typed === "string" ? typed.split(",").filter(Boolean) : typed),
    z.array(number(item)).max(MOST_SPELLS),
  );

const runSchema = z.object({
  winds: number(whole(1, 1000)),
  exploitability: number(z.number()).optional(),
  seconds: number(z.number()).optional(),
});

const wizardsSchema = z.object({
  casterLevel: number(whole(1, MOST_LEVEL)),
  dispellerLevel: number(whole(0, MOST_LEVEL)),
  costs: list(whole(1, MOST_COST)),
  dispellerCosts: list(whole(1, MOST_COST)).default([]),
  worths: list(whole(0, MOST_WORTH)).optional(),
  dispellerWorths: list(whole(0, MOST_WORTH)).optional(),
});

function spellsOf(costs: readonly number[], worths: readonly number[] | undefined, flag: string) {
  if (worths && worths.length !== costs.length)
    throw new Failure(
      `${flag}: Must have ${counted(costs.length, "number")}, one for each cost, not ${worths.length}.`,
    );
  const names = costs.map((cost, place) => `cost ${cost} spell${worths ? ` worth ${worths[place]}` : ""}`);
  return costs.map((cost, place) => {
    const copies = names.slice(0, place).filter((name) => name === names[place]).length;
    const name = `the ${names[place]}${copies > 0 ? ` (${copies + 1})` : ""}`;
    return { name, cost, ...(worths && { worth: worths[place] }) };
  });
}

function loneWizards(flags: SolveFlags): BattleMagic["setup"] {
  const { casterLevel, dispellerLevel, ...lists } = orFail(parse(wizardsSchema, flags), explainFlags);
  const caster = { name: "Caster", level: casterLevel, spells: spellsOf(lists.costs, lists.worths, "--worths") };
  const spells = spellsOf(lists.dispellerCosts, lists.dispellerWorths, "--dispeller-worths");
  return {
    sides: [
      { name: "The caster", wizards: [caster] },
      { name: "The dispeller", wizards: [{ name: "Dispeller", level: dispellerLevel, spells }] },
    ],
  };
}

async function openingOf(flags: SolveFlags) {
  if (flags.table === undefined)
    return { setup: loneWizards(flags), houseRules: await houseRulesOf(battleMagic, flags) };
  if (hasHouseRules(flags) || Object.keys(wizardsSchema.shape).some((key) => key in flags))
    throw new Failure("--table: The table has its own wizards and house rules, so leave out the flags for them.");
  const { state, options } = await (await import("./table-files.ts")).readTable(flags.table, battleMagic.id);
  return { setup: state as BattleMagic["state"], houseRules: options };
}

function solutionLines({ value, exploitability, iterations, histories, isConverged, strategy }: Solution): string[] {
  const effort = `after ${counted(iterations, "iteration")} over ${histories.toLocaleString("en")} histories`;
  const chanceOf = (value: number) => percent({ exact: `${value > 0.99995 ? 1 : ""}`, value: Math.min(1, value) });
  return [
    ...aligned([
      ["Value", paint("bold", value.toFixed(4)), "the mean worth of what the active side casts, less any Rebound"],
      ["Exploitability", paint("bold", exploitability.toFixed(4)), effort],
    ]),
    ...(isConverged
      ? []
      : [paint("yellow", "Time ran out, so this is the best strategy so far. --seconds gives it longer.")]),
    ...strategy.flatMap(({ side, when, chance, lines }) => [
      "",
      `${paint("bold", plain(`${side}, ${when}`))}${chance < 0.9995 ? paint("dim", ` (${chanceOf(chance)} of phases)`) : ""}`,
      ...aligned(
        lines.map((line) => [paint("dim", `  ${chanceOf(line.chance)}`), plain(line.sentence)]),
        (column) => column === 0,
      ),
    ]),
  ];
}

export async function solve(id: string, flags: SolveFlags): Promise<void> {
  if ((await findRules(id)).id !== battleMagic.id)
    throw new Failure(
      `Only battle-magic has hidden hands to solve. For the best play in ${id}, use: spellwright advise`,
    );
  const { winds, ...limits } = orFail(parse(runSchema, flags), explainFlags);
  const posed = { winds, ...(await openingOf(flags)) };
  const solution = orFail(
    withProgress((tell) =>
      solvePhase(posed, {
        ...limits,
        onProgress: (iterations, measured) =>
          tell(
            () => `Iteration ${iterations}${measured ? `, exploitability ${measured.exploitability.toFixed(4)}` : ""}`,
          ),
      }),
    ),
    explainFlags,
  );
  if (flags.json) printJson(solution);
  else print(solutionLines(solution));
}
