import fc from "fast-check";
import { expect, test } from "vitest";
import { changesTo, headFrom } from "../../src/web/storage/heads.ts";

const stored = (base, head) => {
  const changes = changesTo(base, head);
  return changes ? headFrom(JSON.stringify(base), changes) : headFrom(JSON.stringify(head));
};

test("a head is read back as it was, whatever was stored before it", () => {
  const head = fc.json().map((text) => ({ state: JSON.parse(text) }));
  const isKept = (base, next) => void expect(stored(base, next)).toEqual(JSON.parse(JSON.stringify(next)));
  fc.assert(fc.property(head, head, isKept), { seed: 3 });
});

test("a cast among 1,000 spells is a short patch, and 1,000 new spells are not", () => {
  const spells = Array.from({ length: 1000 }, (_, at) => ({ name: `Spell ${at}` }));
  const head = (spent, known) => ({ state: { spent, spells: known } });
  expect(changesTo(head(0, spells), head(2, spells))).toEqual([{ op: "replace", path: "/state/spent", value: 2 }]);
  expect(changesTo(head(0, []), head(0, spells))).toBeUndefined();
});

test("a key that no patch may name has the head stored whole", () => {
  expect(changesTo({ state: {} }, JSON.parse('{"state":{"__proto__":1}}'))).toBeUndefined();
});

test("a damaged head is never taken for an earlier one, and loses nothing", () => {
  const changes = [{ op: "replace", path: "/state/spent", value: 2 }];
  expect(headFrom('{"rules":"wyrd"}', changes)).toEqual({ unreadable: '{"rules":"wyrd"}', changes });
  expect(headFrom('{"rules":')).toEqual({ unreadable: '{"rules":' });
});
