import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const LAST_CLAUSES = { wfrp2: "WF12", wyrd: "WY16", reagents: "RG14", "magic-dice": "MD14", "battle-magic": "BM15" };

function textUnder(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("\n");
}

describe.each(Object.entries(LAST_CLAUSES))("%s", (id, last) => {
  const clauses = Array.from({ length: Number(last.slice(2)) }, (_, index) => `${last.slice(0, 2)}${index + 1}`);
  const tests = textUnder(`test/rules/${id}`);

  test("the manual has a row for every clause", () => {
    expect(readFileSync(`docs/rules/${id}.md`, "utf8").match(/(?<=^\| )[A-Z]{2}\d+(?= \|)/gm)).toEqual(clauses);
  });

  test("every clause is in the title of a test", () => {
    const titles = tests.match(/(?<=(describe|test|\]\))\(\s*)".*?",/g).join();
    expect(clauses.filter((clause) => !new RegExp(`\\b${clause}\\b`).test(titles))).toEqual([]);
  });

  test("every refusal is expected by a test", () => {
    const refusals = [...textUnder(`src/rules/${id}`).matchAll(/refuse\(\s*"([A-Z]{2}\d+)",\s*"([a-z-]+)"/g)];
    expect(refusals.length).toBeGreaterThan(5);
    expect(refusals.map(([, clause, code]) => `${clause} ${code}`).filter((name) => !tests.includes(name))).toEqual([]);
  });
});
