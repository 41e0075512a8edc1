import * as clack from "@clack/prompts";
import type { Refusal } from "../../engine/refusal.ts";
import { refusalText } from "../failure.ts";
import { aligned, paint, plain } from "../terminal.ts";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  /** Always shown, in a column beside the labels. */
  readonly detail?: string;
  /** Shown only while the choice is under the cursor. */
  readonly hint?: string;
}

/** Thrown by a prompt on Ctrl-C. Escape only goes back, which a prompt answers with undefined. */
export class Quit {}

async function answerTo<Value>(prompt: Promise<Value | typeof clack.CANCEL_SYMBOL>): Promise<Value | undefined> {
  let quits = false;
  const watch = (character: string | undefined) => {
    quits ||= character === "\x03";
  };
  process.stdin.prependListener("keypress", watch);
  const answer = await prompt;
  process.stdin.off("keypress", watch);
  if (quits) throw new Quit();
  return clack.isCancel(answer) ? undefined : answer;
}

export async function choose<Value>(
  message: string,
  choices: readonly Choice<Value>[],
  first?: string,
): Promise<Value | undefined> {
  const labels = aligned(
    choices.map(({ label, detail }) => [plain(label), detail ? paint("cyan", plain(detail)) : ""]),
  );
  const options = choices.map(({ hint }, value) => ({ value, label: labels[value] ?? "", hint: hint && plain(hint) }));
  const initialValue = Math.max(
    0,
    choices.findIndex(({ label }) => label === first),
  );
  const index = await answerTo(
    clack.select({ message: plain(message), options, initialValue, showInstructions: false }),
  );
  return index === undefined ? undefined : choices[index]?.value;
}

export function type(
  message: string,
  placeholder = "",
  validate?: (typed: string) => string | undefined,
): Promise<string | undefined> {
  const check = (typed = "") => {
    const fault = validate?.(typed.trim());
    return fault && plain(fault);
  };
  return answerTo(clack.text({ message: plain(message), placeholder: plain(placeholder), validate: check }));
}

export async function agree(message: string): Promise<boolean> {
  return (await answerTo(clack.confirm({ message: plain(message) }))) === true;
}

/** Lines that are already safe to print. */
export function show(lines: readonly string[]): void {
  if (lines.length > 0) clack.log.message(lines.join("\n"));
}

export function warn(refusal: Refusal): void {
  clack.log.warn(plain(refusalText(refusal)));
}
