import { existsSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { DATABASE_FILE } from "../server/storage/database.ts";
import { Failure } from "./failure.ts";

export interface DataFlags {
  readonly data?: string;
}

export function folderOf({ data = envPaths("spellwright", { suffix: "" }).data }: DataFlags): string {
  if (data.trim() === "") throw new Failure("--data: Must be a folder.");
  return data;
}

/** A folder that has been served. */
export function servedFolderOf(flags: DataFlags): string {
  const folder = folderOf(flags);
  if (existsSync(join(folder, DATABASE_FILE))) return folder;
  throw new Failure(`--data: ${folder} holds no ${DATABASE_FILE} that you can read. Name the folder that is served.`);
}

export function unusable(folder: string, error: unknown): Failure {
  return new Failure(`--data: ${folder} cannot be used. ${(error as Error).message}.`);
}
