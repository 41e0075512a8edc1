import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { spellwright } from "../../src/cli/program.ts";

/** Runs the command line in this process. Words are split on spaces, and any further arguments are passed whole. */
export async function cli(line, ...more) {
  const output = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      output[stream] += text;
      return true;
    }),
  );
  try {
    await spellwright([...line.split(" ").filter(Boolean), ...more]);
    return { ...output, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** The path of a file in a folder that lasts for one test. It is written only if it is given content. */
export function scratch(name, content?) {
  const folder = mkdtempSync(join(tmpdir(), "spellwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
