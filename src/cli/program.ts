import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { catalogue } from "../rules/catalogue.ts";
import type { AskingFlags, Typed } from "./asking.ts";
import { EXIT, Failure } from "./failure.ts";
import { collect, withHouseRuleFlags } from "./house-rules.ts";
import type { ImportFlags } from "./import/index.ts";
import type { NamingFlags } from "./name-house-rules.ts";
import type { PlayFlags } from "./play/index.ts";
import { moduleFault } from "./rule-sets.ts";
import type { RunFlags } from "./run.ts";
import type { DataFlags, ServeFlags } from "./serve.ts";
import { aligned, plain } from "./terminal.ts";
import type { VerifyFlags } from "./verify.ts";

const RULE_SETS = aligned([
  ...catalogue.map(({ id, title, summary }) => [`  ${id}`, `${title}: ${summary}`]),
  ["  ./my-game.js", "A rule set of your own: the path of its module"],
]);
const RULES_FLAG = ["--rules <module>", "The module of a saved table's rule set, if it is your own"] as const;

function examples(...commands: readonly string[]): string {
  return ["", "Examples:", ...commands.map((command) => `  spellwright ${command}`)].join("\n");
}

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

function addOdds(program: Command): void {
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
  addAsking(command, samples, async () => (await import("./odds.ts")).odds)
    .option("--versus <file>", "Compare with a second file of house rules")
    .option("--versus-rule <option=value>", "Compare with this house rule; may be repeated", collect)
    .option("--versus-preset <name>", "Compare with a preset")
    .addOption(distribution.conflicts(["versus", "versusRule", "versusPreset"]));
}

function addAdvise(program: Command): void {
  const samples = examples(
    "advise wfrp2 --help",
    "advise wfrp2 --cn 14 --magic 4 --channel 55 --curse-cap 10",
    "advise wfrp2 within --cn 14 --magic 3 --channel 55 --half-actions 8",
    "advise magic-dice ration --pool 4 --spells 3 --need 7",
  );
  const command = program.command("advise").description("The best play, and what each other choice costs");
  addAsking(command, samples, async () => (await import("./advise.ts")).advise);
}

function addServe(program: Command): void {
  const data = ["--data <folder>", "Where shared tables are kept (default: your account's folder for data)"] as const;
  program
    .command("serve")
    .description("Serve the web app, and shared tables")
    .option("--port <n>", "The port; 0 takes any that is free", "7321")
    .option("--host <address>", "The address to listen on; 0.0.0.0 lets phones on your network in", "127.0.0.1")
    .option(...data)
    .option("--allow-origin <site>", "Let that site's pages call the API; may be repeated", collect)
    .option("--limit <name=n>", "Change one of the server's limits; may be repeated", collect)
    .addHelpText("after", examples("serve", "serve --host 0.0.0.0 --port 8080 --data ./tables"))
    .action(async (flags: ServeFlags) => (await import("./serve.ts")).serve(flags));
  program
    .command("backup")
    .description("Copy the database of shared tables, even while it is being served")
    .argument("<file>")
    .option(...data)
    .addHelpText("after", examples("backup tuesday.db"))
    .action(async (file: string, flags: DataFlags) => (await import("./serve.ts")).backup(file, flags));
}

function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("Play in the terminal, saving after every step")
    .argument("[rule-set or table file]")
    .option("--real-dice", "Ask for the faces of your own dice")
    .option("--real-cards", "Ask for the cards that you were dealt")
    .option("--save <file>", "Where a new table is saved (default: <rule-set>.table.json)")
    .option("--seed <seed>", "Roll digital dice that repeat")
    .option("--import <file>", "A spell list or a character, to give out under More; may be repeated", collect)
    .option(...RULES_FLAG);
  withHouseRuleFlags(command)
    .addHelpText(
      "after",
      examples(
        "play",
        "play wfrp2 --real-dice",
        "play magic-dice --preset glog",
        "play wfrp2.table.json",
        "play ./my-game.js",
        "play my-game.table.json --rules ./my-game.js",
      ),
    )
    .action(async (target: string | undefined, flags: PlayFlags) =>
      (await import("./play/index.ts")).play(target, flags),
    );
}

function addImport(program: Command): void {
  const conflicts = new Option("--conflicts <way>", "What to do with a name that is there already");
  const rollTable = new Option("--roll-table <option>", "Read a roll table, for this house rule");
  const samples = examples(
    "import spells.xlsx --rules wfrp2",
    'import spells.csv --rules wfrp2 --column "Difficulty=castingNumber" --save our-spells.yaml',
    "import notes.md --rules magic-dice --into magic-dice.table.json --caster Maud",
    "import curses.csv --rules wfrp2 --roll-table minorCurses --save tuesday.rules.yaml",
  );
  program
    .command("import")
    .description("Read a spell list, a character or a roll table")
    .argument("<file>", "CSV, TSV, .xlsx, Markdown, Foundry VTT, YAML or JSON")
    .requiredOption("--rules <rule-set>", "Whose spells they are")
    .option("--column <heading=column>", "Place a column, or leave it out with none; may be repeated", collect)
    .option("--save <file>", "Add what was read to a .yaml, .json or .csv file of your own")
    .option("--into <table file>", "Add a character to a saved table, or give the spells to --caster")
    .option("--caster <name>", "Who is given the spells")
    .addOption(conflicts.choices(["keep", "replace", "both"]))
    .addOption(rollTable.conflicts(["into", "caster", "conflicts"]))
    .option("--json", "Print one JSON value")
    .addHelpText("after", samples)
    .action(async (file: string, flags: ImportFlags) => (await import("./import/index.ts")).importFile(file, flags));
}

function addHouseRules(program: Command): void {
  const command = program
    .command("house-rules")
    .description("Write house rules as a named file")
    .argument("<rule-set>")
    .option("--name <name>", "What they are called")
    .option("--save <file>", "Save them to this file, in place of printing them");
  withHouseRuleFlags(command)
    .addHelpText("after", examples('house-rules magic-dice --preset glog --name "Tuesday" --save tuesday.rules.yaml'))
    .action(async (id: string, flags: NamingFlags) =>
      (await import("./name-house-rules.ts")).nameHouseRules(id, flags),
    );
}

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
  addImport(program);
  addHouseRules(program);
  program
    .command("run")
    .description("Play a YAML or JSON script")
    .argument("<script>")
    .option("--json", "Print the log and the state as one JSON value")
    .option("--save <file>", "Save the table to a new file")
    .option("--seed <seed>", "Roll digital dice that repeat")
    .addHelpText("after", examples("run examples/wfrp2-heinz.yaml", "run party.yaml --save party.table.json"))
    .action(async (file: string, flags: RunFlags) => (await import("./run.ts")).run(file, flags));
  program
    .command("verify")
    .description("Replay a saved table, and report the first difference")
    .argument("<table file>")
    .option("--json", "Print one JSON value")
    .option(...RULES_FLAG)
    .addHelpText("after", examples("verify wfrp2.table.json", "verify my-game.table.json --rules ./my-game.js"))
    .action(async (file: string, flags: VerifyFlags) => (await import("./verify.ts")).verify(file, flags));
  return program;
}

/** Runs the command line on these arguments, and sets the exit status. */
export async function spellwright(words: readonly string[]): Promise<void> {
  try {
    await makeProgram().parseAsync(words.length === 0 ? ["--help"] : words, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? 0 : EXIT.badInput;
      return;
    }
    const failure = thrown instanceof Failure ? thrown : moduleFault(thrown);
    if (!failure) throw thrown;
    process.stderr.write(`${plain(failure.message).replace(/^/gm, "error: ")}\n`);
    process.exitCode = failure.exitCode;
  }
}
