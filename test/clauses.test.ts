import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "rolldown/utils";
import { describe, expect, test } from "vitest";
import { clausesIn } from "../src/web/rules/manual.ts";

const LAST_CLAUSES = {
  wfrp2: "WF12",
  wyrd: "WY16",
  reagents: "RG14",
  "magic-dice": "MD18",
  "battle-magic": "BM16",
  table: "TB9",
};

function sourcesUnder(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
}

const isText = (node) => typeof node?.value === "string";

/** Whether this is `test`, `describe`, or either with `.each(…)`. One that is skipped is not. */
function declaresTests(callee) {
  if (callee.type === "CallExpression")
    return callee.callee.property?.name === "each" && declaresTests(callee.callee.object);
  return callee.name === "test" || callee.name === "describe";
}

/** Read from the syntax tree, in which a comment is nothing. */
function read(sources) {
  const [titles, texts, refusals] = [[], [], []];
  const visitor = new Visitor({
    Literal: (node) => isText(node) && texts.push(node.value),
    TemplateElement: ({ value }) => texts.push(value.raw),
    CallExpression({ callee, arguments: [first, second] }) {
      if (!isText(first)) return;
      if (declaresTests(callee)) titles.push(first.value);
      if (callee.name === "refuse" && isText(second)) refusals.push(`${first.value} ${second.value}`);
    },
  });
  for (const source of sources) visitor.visit(parseSync("source.ts", source).program);
  return { titles: titles.join("\n"), texts: texts.join("\n"), refusals };
}

test("neither a comment nor a skipped test counts as a test", () => {
  const source = `// test("A1", () => "A1 code");\ntest.skip("A2", () => {});\ntest.each([1])("A3", () => {});`;
  expect(read([source])).toMatchObject({ titles: "A3", texts: "A2\nA3" });
});

describe.each(Object.entries(LAST_CLAUSES))("%s", (id, last) => {
  const clauses = Array.from({ length: Number(last.slice(2)) }, (_, index) => `${last.slice(0, 2)}${index + 1}`);
  const { titles, texts } = read(sourcesUnder(`test/rules/${id}`));

  test("the app finds every clause in the manual, with its rulings apart", () => {
    const found = clausesIn(readFileSync(`docs/rules/${id}.md`, "utf8"));
    expect(found.map(({ name }) => name)).toEqual(clauses);
    expect(found.filter(({ rule }) => rule === "" || /^#|(?<!^> )\*\*Ruling/m.test(rule))).toEqual([]);
  });

  test("every clause is in the title of a test", () => {
    expect(clauses.filter((clause) => !new RegExp(`\\b${clause}\\b`).test(titles))).toEqual([]);
  });

  test("every refusal is expected by a test", () => {
    const { refusals } = read(sourcesUnder(id === "table" ? "src/kit/table" : `src/rules/${id}`));
    expect(refusals.length).toBeGreaterThan(5);
    expect(refusals.filter((name) => !texts.includes(name))).toEqual([]);
  });
});
