import { linkTo } from "../client/calls.ts";
import { Desk, type Listed } from "../server/owner/desk.ts";
import { quoted } from "../text/words.ts";
import { Failure } from "./failure.ts";
import { type DataFlags, servedFolderOf, unusable } from "./served-folder.ts";
import { brief, headed, paint, plain, print, printJson } from "./terminal.ts";

export interface TablesFlags extends DataFlags {
  readonly address?: string;
  readonly json?: boolean;
}

const USUAL_ADDRESS = "http://127.0.0.1:7321/";
const DAMAGED = "(damaged)";

async function atDesk<Result>(flags: DataFlags, work: (desk: Desk) => Result | Promise<Result>): Promise<Result> {
  const folder = servedFolderOf(flags);
  let desk: Desk | undefined;
  try {
    desk = new Desk(folder);
    return await work(desk);
  } catch (error) {
    throw error instanceof Failure ? error : unusable(folder, error);
  } finally {
    desk?.close();
  }
}

function tableCalled(desk: Desk, typed: string): Listed {
  const table = desk.list().find(({ id }) => id === typed.trim());
  if (table) return table;
  throw new Failure(`There is no table with the id ${quoted(typed.trim())}. "spellwright tables" lists the ids.`);
}

function addressOf(typed: string): string {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed))
    throw new Failure(`--address: Must be where the app is, such as https://magic.example.com, not ${quoted(typed)}.`);
  const { origin, pathname } = new URL(typed);
  return origin + pathname.replace(/(\/index\.html|\/)?$/, "/");
}

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export async function listTables(flags: TablesFlags): Promise<void> {
  const tables = await atDesk(flags, (desk) => desk.list());
  if (flags.json) return printJson({ tables });
  if (tables.length === 0) return print(["There are no shared tables."]);
  const hasDates = tables.some(({ keptUntil }) => keptUntil);
  const head = ["Id", "Name", "Rule set", "Seats", "Size", "Last used (UTC)", ...(hasDates ? ["Kept until"] : [])];
  const rows = tables.map(({ id, name, rules, seats, bytes, lastUsed, keptUntil }) => [
    plain(id),
    brief(name ?? DAMAGED),
    brief(rules ?? DAMAGED),
    `${seats ?? ""}`,
    sizeOf(bytes),
    lastUsed?.slice(0, 16).replace("T", " ") ?? "not recorded",
    keptUntil ?? (hasDates ? "you remove it" : ""),
  ]);
  print(headed(head, rows, (column) => column === 3 || column === 4));
}

export async function hostTable(typed: string, flags: TablesFlags): Promise<void> {
  const address = addressOf(flags.address ?? USUAL_ADDRESS);
  await atDesk(flags, async (desk) => {
    const { id: table, name } = tableCalled(desk, typed);
    const token = await desk.rehost(table);
    if (!token) throw new Failure(`${table}: Its seats are damaged. Restore a backup, or remove the table.`);
    const link = linkTo(address, { table, token });
    if (flags.json) return printJson({ table, token, link });
    print([
      `The new host link of ${brief(name ?? table)}. The old one has stopped working.`,
      link,
      ...(flags.address ? [] : [paint("dim", `If the app is not at ${address}, put its own address before the #.`)]),
    ]);
  });
}

export async function removeTable(typed: string, flags: TablesFlags): Promise<void> {
  await atDesk(flags, async (desk) => {
    const { id: table, name } = tableCalled(desk, typed);
    await desk.remove(table);
    if (flags.json) printJson({ table, status: "removed" });
    else print([`Removed ${brief(name ?? table)}, for everyone and for good.`]);
  });
}
