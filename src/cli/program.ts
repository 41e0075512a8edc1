import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { examples, RULE_SETS } from "./commands/help.ts";
import { addHouseRules, addImport } from "./commands/importing.ts";
import { addPlay, addRunAndVerify } from "./commands/playing.ts";
import { addServe, sparingIds } from "./commands/serving.ts";
import { addAdvise, addOdds, addSolve } from "./commands/weighing.ts";
import { EXIT, Failure } from "./failure.ts";
import { moduleFault } from "./rule-sets.ts";
import { plain, printError } from "./terminal.ts";

function makeProgram(): Command {
  const program = new Command("spellwright")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(plain(text)) })
    .addHelpText("after", ["", "Rule sets:", ...RULE_SETS].join("\n"))
    .addHelpText(
      "after",
      examples("play wfrp2", "odds wfrp2 --cn 21 --dice 3", "run examples/wfrp2-heinz.yaml", "odds --help"),
    );
  addServe(program);
  addPlay(program);
  addOdds(program);
  addAdvise(program);
  addSolve(program);
  addImport(program);
  addHouseRules(program);
  addRunAndVerify(program);
  return program;
}

/** Runs the command line on these arguments, and sets the exit status. */
export async function spellwright(words: readonly string[]): Promise<void> {
  try {
    await makeProgram().parseAsync(words.length === 0 ? ["--help"] : sparingIds(words), { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? 0 : EXIT.badInput;
      return;
    }
    const failure = thrown instanceof Failure ? thrown : moduleFault(thrown);
    if (!failure) throw thrown;
    printError(failure.message);
    process.exitCode = failure.exitCode;
  }
}
