import { expect, test } from "vitest";
import { playExample } from "../../play.ts";
import { marksOf } from "./party.ts";

test("Rue's shield fills level 2, and her next check is at -1 and Disadvantage", async () => {
  const { table, sentences } = await playExample("wyrd-shield");
  expect(marksOf(table)).toBe(".s..");
  expect(sentences.join("\n")).toContain("3 + 4 + 2 (Wyrd) - 1 (injury level 2) = 8, needing 7; Disadvantage");
});

test.each([
  ["small-elemental", "ss..", null],
  ["large-elemental", ".ss.", "restricted"],
  ["keep-both", "ssw.", "restricted"],
  ["release-elemental", "ws..", null],
  ["release-shield", "sw..", null],
])("%s leaves Rue's track as %s", async (name, marks, refusal) => {
  const { table } = await playExample(`wyrd-${name}`);
  expect(marksOf(table)).toBe(marks);
  expect(table.check({ type: "cast", caster: "Rue Gold", spell: "Flame Shield" })?.code ?? null).toBe(refusal);
});
