import { expect, test, vi } from "vitest";
import { LARGE_SETUPS, WINDS } from "../scripts/large-setups.js";
import { Menu } from "../src/cli/play/menu.ts";
import { legal } from "../src/engine/table/situation.ts";
import { findListed, held, inStock, lookUpSupply, stockedAs } from "../src/kit/index.ts";
import { oncePerNames } from "../src/kit/long-lists.ts";
import { catalogue } from "../src/rules/catalogue.ts";
import { wfrp2 } from "../src/rules/wfrp2/index.ts";
import { tableOf } from "./play.ts";

function tableWith(rules, spells) {
  const table = tableOf(rules, LARGE_SETUPS[rules.id](spells));
  if (rules.secretive) table.play(table.legal("gm")[0], WINDS);
  return table;
}

/** How often `legal` reads anything of a spell or a stock. */
function readsBy({ rules, state, options }) {
  let reads = 0;
  const get = (item, key) => {
    reads += 1;
    return item[key];
  };
  const watched = JSON.parse(JSON.stringify(state), (_, part) =>
    /\d$/.test(part?.name) ? new Proxy(part, { get }) : part,
  );
  expect(legal({ rules, state: watched, options }, "gm").length).toBeGreaterThan(100);
  return reads;
}

test.each(catalogue)("$id: `legal` reads three times as much for three times the spells", async ({ load }) => {
  const rules = await load();
  expect(readsBy(tableWith(rules, 300)) / readsBy(tableWith(rules, 100))).toBeLessThan(3.1);
});

test("the first menu of `play` tries no more commands for more spells", () => {
  const tried = [100, 300].map((spells) => {
    const apply = vi.fn(wfrp2.apply);
    new Menu(tableWith({ ...wfrp2, apply }, spells), "gm").choices();
    return apply.mock.calls.length;
  });
  expect(tried[1]).toBe(tried[0]);
});

const others = (count) => Array.from({ length: count }, (_, place) => ({ name: `Other ${place}`, count: 1 }));

test("a long list is indexed again when its names change, and not when a count does", () => {
  const index = vi.fn((items) => items.map(({ name }) => name));
  const [namesIn, stocks] = [oncePerNames(index), others(50)];
  expect(namesIn(stocks.with(3, { name: "Other 3", count: 0 }))).toBe(namesIn(stocks));
  expect(index).toHaveBeenCalledOnce();
  expect(namesIn(stocks.with(3, { name: "Salt", count: 1 }))[3]).toBe("Salt");
  expect(namesIn([...stocks, { name: "Salt", count: 1 }])).toHaveLength(51);
  expect(namesIn(stocks.with(3, stocks[4]).with(4, stocks[3]))[3]).toBe("Other 4");
});

test.each([0, 50])("among %i others, a name is found however it is spelt", (count) => {
  const keys = [
    { name: "iron key", count: 0 },
    { name: "An iron key", count: 2 },
    { name: "The Iron-Key", count: 3 },
  ];
  const stocks = [...others(count), ...keys];
  expect(["an IRON-key", "Iron key", "key"].map((name) => findListed(stocks, name))).toEqual([
    keys[1],
    keys[0],
    undefined,
  ]);
  expect([inStock(stocks, "the iron key"), inStock(stocks, "aniron key"), inStock(stocks, "key")]).toEqual([5, 2, 0]);
  expect(stockedAs(stocks, "iron key")).toBe("An iron key");
  expect(lookUpSupply(stocks, [], "the iron key", "key")).toBe(keys[2]);
});

test("a rule may change its own copy of a long list between one look and the next", () => {
  const stocks = others(50);
  expect(held(stocks, "Salt")).toBe(0);
  stocks.push({ name: "Salt", count: 2 });
  expect(held(stocks, "Salt")).toBe(2);
  stocks.reverse();
  expect(held(stocks, "Salt")).toBe(2);
});
