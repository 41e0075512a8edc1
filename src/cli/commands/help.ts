import { catalogue } from "../../rules/catalogue.ts";
import { aligned } from "../terminal.ts";

export const RULE_SETS: readonly string[] = aligned([
  ...catalogue.map(({ id, title, summary }) => [`  ${id}`, `${title}: ${summary}`]),
  ["  ./my-game.js", "A rule set of your own: the path of its module"],
]);

export function examples(...commands: readonly string[]): string {
  return ["", "Examples:", ...commands.map((command) => `  spellwright ${command}`)].join("\n");
}
