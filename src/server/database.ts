import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { MIGRATIONS } from "./migrations.ts";

export const DATABASE_FILE = "spellwright.db";

export interface Opened {
  readonly database: Database.Database;
  close(): void;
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

export function migrate(database: Database.Database, migrations: readonly string[] = MIGRATIONS): void {
  const [version] = database.prepare("PRAGMA user_version").raw().get() as [number];
  if (version > migrations.length)
    throw new Error(`It is from a newer Spellwright, with schema version ${version}. Upgrade to open it`);
  if (version === migrations.length) return;
  inTransaction(database, () => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

/** A lock on a file of its own, which leaves the database open to a backup, and which a crash lets go of. */
function lock(folder: string): Database.Database {
  const held = new Database(join(folder, "server.lock"));
  try {
    held.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return held;
  } catch (error) {
    held.close();
    throw (error as { code?: string }).code === "SQLITE_BUSY" ? new Error("Another Spellwright is using it") : error;
  }
}

/** It will hold every hidden hand, so only its owner may read it. SQLite takes an empty file for a new database. */
function privateFile(file: string): string {
  appendFileSync(file, "", { mode: 0o600 });
  return file;
}

export function openDatabase(folder: string): Opened {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const held = lock(folder);
  try {
    const database = new Database(privateFile(join(folder, DATABASE_FILE)));
    migrate(database);
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    return {
      database,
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

/** Makes a new file: a consistent copy, even of a database that a server is writing to. */
export function backUp(folder: string, file: string): void {
  const database = new Database(join(folder, DATABASE_FILE));
  try {
    database.prepare("VACUUM INTO ?").run(privateFile(file));
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  } finally {
    database.close();
  }
}
