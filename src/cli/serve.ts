import { existsSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { renderUnicodeCompact } from "uqr";
import { isLoopback, type Listening, type Serving, startServer, startWithoutSharing } from "../server/server.ts";
import { BadSource, backUp, DATABASE_FILE, NoDriver, type Opened, openDatabase } from "../server/storage/database.ts";
import { Store } from "../server/storage/store.ts";
import { counted, quoted } from "../text/words.ts";
import { Failure, fileFailure } from "./failure.ts";
import { faultIn } from "./faults.ts";
import { appFiles } from "./modules/app-files.ts";
import { failureOfAll, type Offer, offerOf, shortfalls } from "./modules/offer.ts";
import { type ServeFlags, servingOf } from "./serve-flags.ts";
import { type DataFlags, folderOf, servedFolderOf, unusable } from "./served-folder.ts";
import { paint, plain, print, printError } from "./terminal.ts";

const UNDATED = "One that no seat has opened since that was turned on has no date, and is kept until you remove it.";

function servingModules({ modules }: Offer): Pick<Serving, "modules" | "files" | "onFault"> {
  return {
    modules: modules.map(({ id, title, summary, url }) => ({ id, title, summary, url })),
    files: appFiles(modules),
    onFault({ rules, what, cause, notes }) {
      const file = modules.find(({ id }) => id === rules)?.file;
      printError(faultIn(`${file} (${rules})`, what, cause, notes).message);
    },
  };
}

function databaseIn(folder: string): Opened | NoDriver {
  try {
    return openDatabase(folder);
  } catch (error) {
    if (error instanceof NoDriver) return error;
    throw unusable(folder, error);
  }
}

function listening(opened: Opened | NoDriver, serving: Serving): Promise<Listening> {
  const { port, host } = serving;
  const starting =
    opened instanceof NoDriver ? startWithoutSharing(`${opened.message}.`, serving) : startServer(opened, serving);
  return starting.catch((error: NodeJS.ErrnoException) => {
    const { code, syscall } = error;
    if (code === "EADDRINUSE")
      throw new Failure(`--port: ${port} is in use. Spellwright may be running already; if not, choose another.`);
    if (code === "EACCES") throw new Failure(`--port: ${port} is not open to you. Choose one above 1023.`);
    if (!syscall) throw error;
    throw new Failure(
      `--host: ${quoted(host)} is not an address of this computer (${code}). Try 127.0.0.1 or 0.0.0.0.`,
    );
  });
}

export async function serve(flags: ServeFlags): Promise<void> {
  const [serving, folder] = [servingOf(flags), folderOf(flags)];
  // Left to itself, V8 lets a busy server's garbage grow to four times what is live. With much less room than this, the
  // collections that hold up every table come too often.
  setFlagsFromString("--heap-growing-percent=120");
  const offer = await offerOf(flags.rules ?? []);
  const opened = databaseIn(folder);
  const held = opened instanceof NoDriver ? new Map() : new Store(opened.database).countByRules();
  // A server that holds tables starts without a module that fails, so that one game's trouble does not stop the others.
  if (offer.failures.length > 0 && held.size === 0) {
    if (!(opened instanceof NoDriver)) opened.close();
    throw failureOfAll(offer.failures);
  }
  for (const message of shortfalls(offer, held)) printError(message);
  const { addresses, stop } = await listening(opened, { ...serving, ...servingModules(offer) });
  const signals = ["SIGINT", "SIGTERM"];
  const onSignal = () => {
    for (const signal of signals) process.off(signal, onSignal);
    stop();
  };
  for (const signal of signals) process.on(signal, onSignal);
  const forPhones = addresses.find((address) => !isLoopback(address));
  const wayIn = forPhones
    ? renderUnicodeCompact(forPhones, { border: 2 })
    : paint("dim", "--host 0.0.0.0 lets phones in.");
  print([
    ...addresses.map((address) => `Spellwright is at ${paint("bold", address)}`),
    ...offer.modules.map(({ title, file }) => plain(`It offers ${title}, from ${file}.`)),
    ...(serving.key ? ["A new table needs the key."] : []),
    ...(serving.age ? [`A table that nobody uses for ${counted(serving.age, "day")} is removed.`, UNDATED] : []),
    ...(flags.proxy ? [] : [wayIn]),
    opened instanceof NoDriver
      ? paint("yellow", `Sharing is off. ${opened.message}. Solo play works. Ctrl-C stops the server.`)
      : paint("dim", `Shared tables are kept in ${plain(folder)}. Ctrl-C stops the server.`),
  ]);
}

export function backup(file: string, flags: DataFlags): void {
  const folder = servedFolderOf(flags);
  const source = join(folder, DATABASE_FILE);
  if (existsSync(file)) throw new Failure(`${file}: Already exists. Choose another name, or remove it first.`);
  try {
    backUp(folder, file);
  } catch (error) {
    if (error instanceof NoDriver) throw new Failure(`${error.message}.`);
    throw error instanceof BadSource ? fileFailure(source, "read", error) : fileFailure(file, "written", error);
  }
  print([plain(`Copied ${source} to ${file}.`)]);
}
