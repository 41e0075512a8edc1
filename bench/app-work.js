import { orThrow, Table } from "spellwright";
import { wfrp2 } from "spellwright/wfrp2";
import { median, RULE_SETS, tableWithSpells } from "./large-tables.js";

const SLOWED = Number(process.env.SLOWED ?? 4);
const TRIALS = 5;
const TAPS = ["cast", "undo", "first"];

async function slowed(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  const result = await work();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return result;
}

const compared = ([small, large]) =>
  `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms: ${(large / small).toFixed(1)} times`;

const settled = (page) =>
  page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), 0, { polling: 100 });

/** In the page: from a tap until the step that it takes is painted in the log, and until the board has followed. */
async function tapUntilPainted(button) {
  const painted = async (isDrawn) => {
    if (!isDrawn())
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => isDrawn() && resolve(watcher.disconnect()));
        watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });
      });
    // The first task after the frame. A timer would also wait for whatever the app has put off until then.
    await new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })),
    );
    return performance.now() - started;
  };
  const latest = () => document.querySelector(".entries .number")?.textContent;
  const isFollowed = () => latest() !== before && document.querySelector(".board").ariaBusy !== "true";
  const [before, started] = [latest(), performance.now()];
  const times = [painted(() => latest() !== before), painted(isFollowed)];
  button.click();
  return Promise.all(times);
}

/** In the page: the time of a fixed piece of work. */
function yardstick() {
  const started = performance.now();
  for (let made = 0; made < 2000; made++) JSON.parse(JSON.stringify(Array.from({ length: 20 }, (_, at) => ({ at }))));
  return performance.now() - started;
}

/** Chromium slows a page in proportion to the clock, so on a busy machine it slows it more than it was asked to. */
async function realSlowing(page) {
  const ratios = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const full = await page.evaluate(yardstick);
    ratios.push((await slowed(page, () => page.evaluate(yardstick))) / full);
  }
  return median(ratios);
}

/** The times of some casts and their undos, at a table that has just been opened. */
async function castAndUndo(page) {
  const tap = async (selector) => {
    await settled(page);
    const button = await page.locator(selector).first().elementHandle();
    return slowed(page, () => button.evaluate(tapUntilPainted));
  };
  const [casts, undos] = [[], []];
  while (casts.length < TRIALS) {
    casts.push(await tap(".board button.act.primary[aria-disabled=false]"));
    undos.push(await tap("[aria-label=Undo]"));
  }
  return { cast: casts, undo: undos, first: [casts[0]], slowing: await realSlowing(page) };
}

async function tapsWith(visit, id, spells) {
  const table = await tableWithSpells(id, spells);
  if (id === "reagents") orThrow(table.play({ type: "set-out" }));
  const cast = table.legal("gm").find(({ type }) => type === "cast");
  // A full page of log, as a table has for most of its life.
  for (let made = 0; made < 20; made++) orThrow(table.play(cast)) && orThrow(table.undo());
  const visits = [];
  while (visits.length < TRIALS) {
    const page = await visit(table);
    if (id === "battle-magic") await page.locator(".duel-main").click();
    visits.push(await castAndUndo(page));
    await page.close();
  }
  const all = (key) => visits.flatMap((one) => one[key]);
  const told = (tap) => {
    const [result, board] = [0, 1].map((part) => median(all(tap).map((times) => times[part])).toFixed(0));
    return `${result} ms (board ${board})`;
  };
  return { ...Object.fromEntries(TAPS.map((tap) => [tap, told(tap)])), slowing: median(all("slowing")) };
}

export async function taps(visit, ruleSets) {
  console.log(`From a tap to the result on screen, slowed ${SLOWED} times, with 10 spells and then 1,000`);
  for (const id of ruleSets.length > 0 ? ruleSets : RULE_SETS) {
    const [few, many] = [await tapsWith(visit, id, 10), await tapsWith(visit, id, 1000)];
    for (const tap of TAPS) console.log(`  ${id.padEnd(13)} ${tap.padEnd(5)}  ${few[tap]}, then ${many[tap]}`);
    console.log(`  ${"".padEnd(13)} really slowed ${few.slowing.toFixed(1)} times, then ${many.slowing.toFixed(1)}`);
  }
}

/** One long fight, so that the round's number hangs on the whole log. */
function tableWithEntries(count) {
  const casters = wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 }));
  const table = orThrow(Table.start(wfrp2, { setup: { casters } }));
  orThrow(table.play({ type: "start-combat" }));
  const cast = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };
  while (table.length < count) orThrow(table.play(table.length % 2 ? cast : { type: "next-round" }));
  return table;
}

/** In the page: from the start of a reload until the log is painted. */
function noteOpening() {
  window.opening = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".entries li")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

export async function opening(visit) {
  console.log(`Opening a table, slowed ${SLOWED} times, with 1,000 entries and then 10,000`);
  const pages = [await visit(tableWithEntries(1000)), await visit(tableWithEntries(10_000))];
  const trials = pages.map(() => []);
  for (const page of pages) await page.addInitScript(noteOpening);
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [place, page] of pages.entries()) {
      const reload = () => page.reload().then(() => page.evaluate(() => window.opening));
      trials[place].push(await slowed(page, reload));
      // So that the reading of its earlier entries does not slow the other page.
      await page.waitForTimeout(2000);
    }
  }
  console.log(`  ${compared(trials.map(median))}`);
  for (const page of pages) await page.close();
}

/** In the page: until every figure of the card is there. */
async function fillCard() {
  let longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const started = performance.now();
  location.hash += "/card";
  while (!document.querySelector(".spell-card") || document.querySelector('[aria-busy="true"]'))
    await new Promise((resolve) => setTimeout(resolve, 20));
  window.longest = () => longest;
  return performance.now() - started;
}

export async function card(visit, ruleSets) {
  console.log("The printable card at full speed, with 100 spells and then 1,000");
  for (const id of ruleSets.length > 0 ? ruleSets : RULE_SETS.filter((one) => one !== "battle-magic")) {
    const [sizes, longest] = [[], []];
    for (const spells of [100, 1000]) {
      const page = await visit(await tableWithSpells(id, spells));
      await settled(page);
      sizes.push(await page.evaluate(fillCard));
      longest.push(await page.evaluate(() => window.longest()));
      await page.close();
    }
    console.log(`  ${id.padEnd(13)} ${compared(sizes)}. Longest task: ${longest.join(" ms, then ")} ms`);
  }
}
