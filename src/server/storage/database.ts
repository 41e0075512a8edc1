import { appendFileSync, chownSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Database from "libsql";
import { MIGRATIONS } from "./migrations.ts";

export const DATABASE_FILE = "spellwright.db";

export interface Opened {
  readonly database: Database.Database;
  readonly file: string;
  close(): void;
}

/** The whole server waits too, so this is enough only for another program's brief write. */
const BUSY_WAIT_MS = 100;
const BACKUP_WAIT_MS = 5000;

/** This computer cannot run libsql, which has no binary for Windows on ARM, Android or FreeBSD. */
export class NoDriver extends Error {}

/** A server has the folder. */
export class InUse extends Error {}

/** The fault is in the database that is being copied, and not in where the copy goes. */
export class BadSource extends Error {}

function driver(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (cause) {
    const computer = `${process.platform} ${process.arch}`;
    throw new NoDriver(`The database driver, libsql, has no working binary for ${computer}`, { cause });
  }
}

/** Whether an error has one of SQLite's result codes, such as BUSY, or an extension of it, such as BUSY_SNAPSHOT. */
export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return codes.some((code) => `${(error as { code?: string }).code}`.startsWith(`SQLITE_${code}`));
}

/** SQLite ends a transaction by itself when the disk is full, and a rollback would then hide that error with its own. */
export function inTransaction(database: Database.Database, work: () => void): void {
  database.exec("BEGIN IMMEDIATE");
  try {
    work();
    database.exec("COMMIT");
  } finally {
    if (database.inTransaction) database.exec("ROLLBACK");
  }
}

function versionOf(database: Database.Database): number {
  return (database.prepare("PRAGMA user_version").raw().get() as [number])[0];
}

export function migrate(database: Database.Database, migrations: readonly string[] = MIGRATIONS): void {
  const version = versionOf(database);
  if (version > migrations.length)
    throw new Error(`It is from a newer Spellwright, with schema version ${version}. Upgrade to open it`);
  if (version === migrations.length) return;
  inTransaction(database, () => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

/** A lock on a file of its own, which leaves the database open to a backup, and which a crash lets go of. */
function lock(Driver: typeof Database, folder: string): Database.Database {
  const file = join(folder, "server.lock");
  const isNew = !existsSync(file);
  const held = new Driver(file);
  try {
    // The owner's tools may be run by root, and the server's own user must still be able to take the lock.
    if (isNew && process.getuid?.() === 0) chownSync(file, statSync(folder).uid, -1);
    held.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return held;
  } catch (error) {
    held.close();
    throw hasCode(error, "BUSY") ? new InUse("Another Spellwright is using it") : error;
  }
}

/** It will hold every hidden hand, so only its owner may read it. SQLite takes an empty file for a new database. */
function privateFile(file: string, flag: "a" | "ax" = "a"): string {
  appendFileSync(file, "", { mode: 0o600, flag });
  return file;
}

export function openDatabase(folder: string): Opened {
  const Driver = driver();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const held = lock(Driver, folder);
  try {
    const file = privateFile(join(folder, DATABASE_FILE));
    const database = new Driver(file, { timeout: BUSY_WAIT_MS });
    migrate(database);
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    return {
      database,
      file,
      close() {
        try {
          database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
        } catch (error) {
          console.error(`The latest changes stay in ${DATABASE_FILE}-wal, which must be kept: ${error}`);
        }
        database.close();
        held.close();
      },
    };
  } catch (error) {
    held.close();
    throw error;
  }
}

/** For a helper, beside the server that has it open. */
export function openToRead(file: string): Database.Database {
  const database = new (driver())(file, { timeout: BACKUP_WAIT_MS });
  database.exec("PRAGMA query_only = ON");
  return database;
}

/** For the owner's tools, beside the server that has it open. They do not make it wait for the disk. */
export function openBeside(folder: string): Opened {
  const file = join(folder, DATABASE_FILE);
  const database = new (driver())(file, { timeout: BACKUP_WAIT_MS });
  if (versionOf(database) !== MIGRATIONS.length) {
    database.close();
    throw new Error("Another version of Spellwright is serving it. Restart the server with this one");
  }
  database.exec("PRAGMA synchronous = NORMAL");
  return { database, file, close: () => database.close() };
}

function copy(Driver: typeof Database, from: string, to: string): void {
  const database = new Driver(from, { timeout: BACKUP_WAIT_MS });
  try {
    database.prepare("VACUUM INTO ?").run(to);
  } finally {
    database.close();
  }
}

/** Makes a new file: a consistent copy, even of a database that a server is writing to. */
export function backUp(folder: string, file: string): void {
  const Driver = driver();
  privateFile(file, "ax");
  try {
    copy(Driver, join(folder, DATABASE_FILE), file);
  } catch (error) {
    for (const part of [file, `${file}-journal`]) rmSync(part, { force: true });
    const isTheCopys = hasCode(error, "FULL", "IOERR_WRITE", "IOERR_FSYNC");
    throw isTheCopys ? error : new BadSource((error as Error).message);
  }
}
