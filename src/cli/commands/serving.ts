import { type Command, Option } from "commander";
import { collect } from "../collect.ts";
import type { ServeFlags } from "../serve-flags.ts";
import type { DataFlags } from "../served-folder.ts";
import type { SiteFlags } from "../site.ts";
import { examples } from "./help.ts";

const data = ["--data <folder>", "Where shared tables are kept (default: your account's folder for data)"] as const;

/** A table's id may begin with a dash. A space before it keeps it from being read as a flag. */
export function sparingIds(words: readonly string[]): readonly string[] {
  return words[0] === "tables" ? words.map((word) => word.replace(/^-[\w-]{15}$/, " $&")) : words;
}

function addTables(program: Command): void {
  const tables = program
    .command("tables")
    .description("List a server's shared tables, or give one a new host link, or remove one; even while it runs")
    .option(...data)
    .option("--json", "Print JSON")
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", examples("tables", "tables host V1StGXR8_Z5jdHi6", "tables remove V1StGXR8_Z5jdHi6"))
    .action(async (flags) => (await import("../served-tables.ts")).listTables(flags));
  tables
    .command("host")
    .description("Print a new host link. The old one stops working")
    .argument("<id>")
    .option("--address <url>", "Where players open the app (default: http://127.0.0.1:7321/)")
    .action(async (id: string, _, own: Command) =>
      (await import("../served-tables.ts")).hostTable(id, own.optsWithGlobals()),
    );
  tables
    .command("remove")
    .description("Remove a table, for everyone and for good")
    .argument("<id>")
    .action(async (id: string) => (await import("../served-tables.ts")).removeTable(id, tables.opts()));
}

export function addServe(program: Command): void {
  const rules = ["--rules <module>", "Offer a rule set of your own too; may be repeated", collect] as const;
  program
    .command("serve")
    .description("Serve the web app, and shared tables")
    .option("--port <n>", "The port; 0 takes any that is free", "7321")
    .option("--host <address>", "The address to listen on; 0.0.0.0 lets phones on your network in", "127.0.0.1")
    .option(...data)
    .option(...rules)
    .option("--allow-origin <site>", "Let that site's pages call the API; may be repeated", collect)
    .option("--limit <name=n>", "Change one of the server's limits; may be repeated", collect)
    .option("--proxy <address>", "Believe that reverse proxy about who is calling; may be repeated", collect)
    .addOption(new Option("--key <key>", "Ask for this key before opening a new table").env("SPELLWRIGHT_KEY"))
    .option("--remove-after <days>", "Remove a table that nobody has used for so long, once it has shown the date")
    .addHelpText(
      "after",
      examples("serve", "serve --host 0.0.0.0 --port 8080 --data ./tables", "serve --rules my-game.ts"),
    )
    .action(async (flags: ServeFlags) => (await import("../serve.ts")).serve(flags));
  program
    .command("site")
    .description("Write the web app as a static site, which works offline")
    .argument("<folder>")
    .option(...rules)
    .addHelpText("after", examples("site public", "site public --rules my-game.ts"))
    .action(async (folder: string, flags: SiteFlags) => (await import("../site.ts")).site(folder, flags));
  program
    .command("backup")
    .description("Copy the database of shared tables, even while it is being served")
    .argument("<file>")
    .option(...data)
    .addHelpText("after", examples("backup tuesday.db"))
    .action(async (file: string, flags: DataFlags) => (await import("../serve.ts")).backup(file, flags));
  addTables(program);
}
