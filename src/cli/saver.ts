import { statSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { Table } from "../engine/table.ts";
import { tableText } from "../engine/table-file.ts";
import { fileFailure } from "./documents.ts";
import { Failure } from "./failure.ts";

/** Saves to one file, and never over anything that it did not read or write itself. */
export class Saver {
  readonly file: string;
  #known: string | undefined;

  private constructor(file: string) {
    this.file = file;
    this.#known = this.#stamp();
  }

  /** For a file that is about to be opened. */
  static over(file: string): Saver {
    return new Saver(file);
  }

  static toNew(file: string): Saver {
    const saver = new Saver(file);
    if (saver.#known !== undefined)
      throw new Failure(`${file}: Already exists. Choose another name, or remove it first.`);
    return saver;
  }

  save(table: Table): void {
    this.write(tableText(table.toJSON()));
  }

  write(text: string): void {
    const stamp = this.#stamp();
    if (stamp !== undefined && stamp !== this.#known) {
      throw new Failure(`${this.file}: Was changed by something else, so the last change is not saved. Open it again.`);
    }
    try {
      writeFileAtomic.sync(this.file, text);
    } catch (error) {
      throw fileFailure(this.file, "written", error);
    }
    this.#known = this.#stamp();
  }

  #stamp(): string | undefined {
    try {
      const stats = statSync(this.file, { throwIfNoEntry: false });
      return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    } catch (error) {
      throw fileFailure(this.file, "reached", error);
    }
  }
}
