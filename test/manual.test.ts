import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cli, scratch } from "./cli/terminal.ts";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs", { recursive: true }).map((file) => join("docs", file)),
]
  .filter((file) => file.endsWith(".md"))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

const samplesIn = (language) =>
  pages.flatMap(({ text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code),
  );

/** Compiles programs against the built package, as a user's would be. They lie inside it so that its name resolves. */
function compile(programs) {
  const folder = mkdtempSync(join("dist", "samples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = programs.map((_, index) => join(folder, `${index}.ts`));
  for (const [index, file] of files.entries()) writeFileSync(file, programs[index]);
  const flags = "--ignoreConfig --strict --module nodenext --target es2023 --skipLibCheck --pretty false".split(" ");
  const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, ...files], {
    encoding: "utf8",
  });
  return {
    errors: stdout,
    outputOf: (index) => execFileSync(process.execPath, [join(folder, `${index}.js`)], { encoding: "utf8" }),
  };
}

test("the library's samples compile, and print what their comments say", () => {
  const samples = samplesIn("ts");
  const { errors, outputOf } = compile(samples);
  expect(errors).toBe("");
  expect(samples.length).toBeGreaterThan(0);
  for (const [index, sample] of samples.entries()) {
    expect(outputOf(index).trimEnd().split("\n")).toEqual(sample.match(/(?<=; \/\/ ).*/g));
  }
});

test("a wrong command, setup, house rule or question does not compile", () => {
  const mistakes = [
    'Table.start(wfrp2).play({ type: "burn", caster: "Heinz" });',
    'Table.start(wfrp2).play({ type: "cast", caster: "Heinz", spell: "Earth Gate" });',
    'weigh(Table.start(wfrp2), { type: "channel", caster: "Heinz", dice: 2 });',
    'Table.start(wfrp2, { setup: { casters: [{ name: "Ada" }] } });',
    "Table.start(wfrp2, { houseRules: { curse: false } });",
    'ask(wfrp2, "day", { cn: 4, dice: 1 });',
    'ask(wfrp2, "cast", { cn: 4 });',
  ];
  const imports = 'import { ask, Table, weigh } from "spellwright"; import { wfrp2 } from "spellwright/wfrp2";';
  const { errors } = compile([[imports, ...mistakes].join("\n")]);
  const lines = new Set(errors.match(/(?<=\.ts\()\d+/g).map(Number));
  expect([...lines]).toEqual(mistakes.map((_, index) => index + 2));
});

test.each(samplesIn("sh").flatMap((sample) => sample.match(/(?<=^(spellwright|npm start --silent --) ).*/gm) ?? []))(
  "the manual's command runs: %s",
  async (line) => expect(await cli(line)).toMatchObject({ status: 0, stderr: "" }),
);

test.each(samplesIn("yaml").filter((sample) => sample.startsWith("rules:")))(
  "the manual's script runs (%#)",
  async (script) => {
    expect(await cli("run", scratch("script.yaml", script))).toMatchObject({ status: 0, stderr: "" });
  },
);

test.each(pages)("the links of $file lead somewhere", ({ file, text }) => {
  const links = text.match(/(?<=\]\()(?!https:)[^)#]+/g) ?? [];
  expect(links.filter((link) => !existsSync(join(dirname(file), link)))).toEqual([]);
});
