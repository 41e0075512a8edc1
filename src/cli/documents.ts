import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import chardet from "chardet";
import iconv from "iconv-lite";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { checkNesting } from "../engine/parse.ts";
import { describeProblem, type Path, type Refusal } from "../engine/refusal.ts";
import { Failure, orFail, refusalText } from "./failure.ts";

const MEGABYTE = 1024 * 1024;
const MOST_YAML_MEGABYTES = 4;

/** What a file holds, and how to word a refusal of any part of it. */
export interface Document {
  readonly value: unknown;
  explain(refusal: Refusal, at?: Path): string;
}

export function fileFailure(file: string, verb: string, error: unknown): Failure {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new Failure(`${file}: Cannot be ${verb}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

function readText(file: string, mostMegabytes: number): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size === 0) throw new Error("it is empty");
    if (stats.size > mostMegabytes * MEGABYTE) throw new Error(`it is larger than the limit of ${mostMegabytes} MB`);
    const bytes = readFileSync(file);
    return iconv.decode(bytes, chardet.detect(bytes) ?? "utf-8");
  } catch (error) {
    throw fileFailure(file, "read", error);
  }
}

/** The line of a path, or of as much of it as is there. */
function lineFinder(text: string): (path: Path) => number {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter });
  return (path) => {
    let node: unknown = contents;
    let offset = contents?.range[0] ?? 0;
    for (const step of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      const start = isSeq(node) ? node.items[Number(step)] : pair?.key;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return lineCounter.linePos(offset).line;
  };
}

function documentOf(file: string, text: string, value: unknown): Document {
  const explain = (refusal: Refusal, at: Path = []) => {
    const lineOf = text.length <= MOST_YAML_MEGABYTES * MEGABYTE ? lineFinder(text) : undefined;
    const place = (path: Path) => (lineOf ? `${file}:${lineOf(path)}` : file);
    const problems = refusal.problems?.map(({ path, message }) => ({ path: [...at, ...path], message }));
    const lines = problems?.map((problem) => `${place(problem.path)}: ${describeProblem(problem)}`);
    return lines?.join("\n") ?? `${place(at)}: ${refusalText(refusal)}`;
  };
  orFail(checkNesting(value), (refusal) => `${file}: ${refusal.message}`);
  return { value, explain };
}

/** Reads YAML, and so JSON too. */
export function readYaml(file: string): Document {
  // The parser knows neither old Mac line ends nor the no-break spaces of text that was pasted from a page.
  const text = readText(file, MOST_YAML_MEGABYTES).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault)
    throw new Failure(
      `${file}:${lineCounter.linePos(fault.pos[0]).line}: This is not valid YAML or JSON. ${fault.message}.`,
    );
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw fileFailure(file, "read", error);
  }
  return documentOf(file, text, value);
}

/** Reads JSON that may be far too long for the YAML parser. */
export function readJson(file: string, mostMegabytes: number): Document {
  const text = readText(file, mostMegabytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position === undefined ? "" : `:${text.slice(0, Number(position)).split("\n").length}`;
    throw new Failure(`${file}${line}: This is not valid JSON, as a saved table must be. ${message}.`);
  }
  return documentOf(file, text, value);
}
