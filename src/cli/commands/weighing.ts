import { type Command, Option } from "commander";
import type { AskingFlags, Typed } from "../asking.ts";
import { collect } from "../collect.ts";
import { withHouseRuleFlags } from "../house-rules/flags.ts";
import type { SolveFlags } from "../solve.ts";
import { examples, RULE_SETS } from "./help.ts";

/** A command that puts one of a rule set's questions. Its other flags are known only once that rule set is loaded. */
function addAsking<Flags extends AskingFlags>(
  command: Command,
  samples: string,
  load: () => Promise<(typed: Typed<Flags>) => Promise<void>>,
): Command {
  command
    .usage("<rule-set> [question] [flags]")
    .argument("[rule-set]")
    .argument("[question...]")
    .addOption(new Option("--json", "Print one JSON value").conflicts("csv"))
    .option("--csv", "Print the rows as CSV");
  return withHouseRuleFlags(command)
    .allowUnknownOption()
    .helpOption(false)
    .option("-h, --help", "Show help; after a rule set, show its flags and house rules")
    .addHelpText("after", ["", "Rule sets:", ...RULE_SETS, samples].join("\n"))
    .action(async (id: string | undefined, words: string[], flags: Flags) => {
      if (id === undefined) return command.help({ error: !flags.help });
      await (await load())({ id, words, flags, command });
    });
}

export function addOdds(program: Command): void {
  const samples = examples(
    "odds wfrp2 --help",
    "odds wfrp2 --cn 14 --dice 2 --channel 45 --ingredient 2",
    "odds wfrp2 --cn 6..24 --dice 1..4 --csv",
    "odds wfrp2 --cn 21 --dice 3 --rule curses=off",
    "odds magic-dice day --pool 4 --dice 1,2,4 --versus-rule returningFaces=5,6",
    "odds magic-dice day --pool 4 --dice 2 --distribution",
  );
  const command = program.command("odds").description("Exact odds. The question is cast, unless another is named");
  const distribution = new Option("--distribution", "Show the whole distribution, where there is one");
  addAsking(command, samples, async () => (await import("../odds.ts")).odds)
    .option("--versus <file>", "Compare with a second file of house rules")
    .option("--versus-rule <option=value>", "Compare with this house rule; may be repeated", collect)
    .option("--versus-preset <name>", "Compare with a preset")
    .addOption(distribution.conflicts(["versus", "versusRule", "versusPreset"]));
}

export function addAdvise(program: Command): void {
  const samples = examples(
    "advise wfrp2 --help",
    "advise wfrp2 --cn 14 --magic 4 --channel 55 --curse-cap 10",
    "advise wfrp2 within --cn 14 --magic 3 --channel 55 --half-actions 8",
    "advise magic-dice ration --pool 4 --spells 3 --need 7",
  );
  const command = program.command("advise").description("The best play, and what each other choice costs");
  addAsking(command, samples, async () => (await import("../advise.ts")).advise);
}

export function addSolve(program: Command): void {
  const samples = examples(
    "solve battle-magic --winds 7 --caster-level 2 --dispeller-level 2 --costs 1,2 --dispeller-costs 1,2",
    "solve battle-magic --winds 7 --table battle-magic.table.json",
  );
  const command = program
    .command("solve")
    .description("Equilibrium play for one magic phase of the card duel")
    .argument("<rule-set>", "battle-magic")
    .option("--winds <n>", "How many cards are dealt")
    .option("--caster-level <n>", "The active side's wizard")
    .option("--dispeller-level <n>", "The other side's; 0 for none")
    .option("--costs <list>", "The cost of each of the caster's spells")
    .option("--dispeller-costs <list>", "And of the dispeller's, for Rebound")
    .option("--worths <list>", "What the caster's spells are worth (default: their costs)")
    .option("--dispeller-worths <list>", "And the dispeller's")
    .option("--table <file>", "Take the wizards and house rules from a saved table")
    .option("--exploitability <x>", "Stop once best responses would gain no more than this (default: 0.01)")
    .option("--seconds <n>", "Or else after this long (default: 60)")
    .option("--json", "Print one JSON value");
  withHouseRuleFlags(command)
    .addHelpText("after", samples)
    .action(async (id: string, flags: SolveFlags) => (await import("../solve.ts")).solve(id, flags));
}
