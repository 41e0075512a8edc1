// Does one piece of work in a fresh process, and prints what it measured as JSON. Loading modules is off the clock.
import { createRequire } from "node:module";
import { ask, askAdvice, compare, distributions, orThrow, sweep, sweepAdvice, Table, weigh } from "spellwright";
import { loadRules } from "spellwright/catalogue";

const CASTS = 20_000;

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function timed(work) {
  const started = performance.now();
  const result = work();
  return { ms: performance.now() - started, result };
}

async function odds(id, question, inputs) {
  const rules = await loadRules(id);
  const { ms, result } = timed(() => orThrow(sweep(rules, question, inputs)));
  const fractions = ({ odds, means }) =>
    Object.entries({ ...odds, ...means }).map(([name, { exact }]) => [name, exact]);
  return { ms, answers: result.map(({ answer }) => Object.fromEntries(fractions(orThrow(answer)))) };
}

async function campaign(id, inputs, houseRules) {
  const rules = await loadRules(id);
  return { ms: timed(() => orThrow(ask(rules, "campaign", inputs, { houseRules }))).ms };
}

async function refused(how, id, question, inputs, asking) {
  const rules = await loadRules(id);
  const { ms, result } = timed(() => how(rules, question, inputs, asking));
  if (result.code !== "too-much-work") throw new Error(`${id} ${question} was not refused`);
  return { ms };
}

async function tableOfOne() {
  const spells = [{ name: "Spark", castingNumber: 18, castingTime: { halfActions: 1 } }];
  const rules = await loadRules("wfrp2");
  const table = orThrow(Table.start(rules, { setup: { casters: [{ name: "Ada", magic: 4, spells }] } }));
  return { table, cast: (dice) => ({ type: "cast", caster: "Ada", spell: "Spark", dice }) };
}

function perSecond(move) {
  return { perSecond: CASTS / (timed(() => range(1, CASTS).forEach(move)).ms / 1000) };
}

async function play(entriesBefore) {
  const { table, cast } = await tableOfOne();
  const casting = (on) => () => orThrow(on.play(cast(3)));
  range(1, entriesBefore).forEach(casting(table));
  return perSecond(casting(table));
}

async function importing(format) {
  const [{ importSpells }, { LISTS, SPELLS }] = await Promise.all([
    import("spellwright/import"),
    import("./spell-lists.js"),
  ]);
  const rules = await loadRules("wfrp2");
  const file = Buffer.from(LISTS[format](rules));
  const started = performance.now();
  const { spells, warnings } = orThrow(await importSpells(rules, file));
  const ms = performance.now() - started;
  if (spells.length !== SPELLS || warnings.length > 0) throw new Error(`The ${format} list was misread`);
  return { ms };
}

const SWEEP = { dice: range(1, 10), cn: range(3, 60), magic: 10, channel: 55, ingredient: 2 };
const EXPEDITION = { intelligence: range(1, 12), wounds: range(4, 12), reagents: 6, attempts: 40 };
const CASTER = { cn: 18, dice: 4, channel: 55, ingredient: 2, atLeast: 3 };
const GLOG = { preset: "glog" };
const LONG_WAY = { intelligence: 9, wounds: 12, reagents: 10, attempts: 1000 };

const WORKLOADS = {
  sweep: () => odds("wfrp2", "cast", SWEEP),
  day: () => odds("magic-dice", "day", { dice: range(1, 10), pool: range(10, 20) }),
  expedition: () => odds("reagents", "expedition", EXPEDITION),
  "larger sweep": () => odds("wfrp2", "cast", { ...SWEEP, channel: range(46, 55) }),
  "larger day": () => odds("magic-dice", "day", { dice: range(1, 20), pool: range(1, 20) }),
  "larger expedition": () => odds("reagents", "expedition", { ...EXPEDITION, attempts: 400 }),
  "100 casts": () => campaign("wfrp2", { ...CASTER, casts: 100 }),
  "1,000 casts": () => campaign("wfrp2", { ...CASTER, casts: 1000 }),
  "10 days": () => campaign("magic-dice", { days: 10, pool: 20, dice: 4 }, GLOG),
  "100 days": () => campaign("magic-dice", { days: 100, pool: 20, dice: 4 }, GLOG),
  "refused distribution": () => refused(distributions, "reagents", "expedition", LONG_WAY),
  "refused sweep": () =>
    refused(sweep, "reagents", "expedition", { ...LONG_WAY, wounds: range(1, 50), reagents: 1000 }),
  "refused advice": () =>
    refused(sweepAdvice, "wfrp2", "within", { cn: range(3, 60), magic: 10, channel: range(1, 100), halfActions: 100 }),
  "just refused": () =>
    refused(sweepAdvice, "wfrp2", "within", {
      cn: range(3, 40),
      magic: range(1, 6),
      channel: [30, 50],
      halfActions: range(2, 10),
    }),
  "refused pool": () => refused(ask, "wfrp2", "cast", { cn: 20, dice: 10, extraDice: 20, curseDice: 20 }),
  "refused pools": () =>
    refused(sweep, "wfrp2", "cast", { cn: range(3, 60), dice: 10, extraDice: range(0, 8), curseDice: range(0, 8) }),
  "refused search": () =>
    refused(askAdvice, "reagents", "cast", { intelligence: 3, wounds: 500, fate: 100, reagents: 50, attempts: 100 }),
  "refused slow rows": () =>
    refused(sweepAdvice, "wfrp2", "cast", {
      cn: range(59, 144),
      magic: range(0, 10),
      channel: 22,
      ingredient: 1,
      modifier: range(28, 37),
      extraDice: 20,
    }),
  "refused totals": () =>
    refused(
      sweep,
      "magic-dice",
      "cast",
      { dice: 15, hits: 100, intelligence: range(-20, 20), extraDice: range(1, 11), atLeast: 1 },
      { houseRules: { mishapsAndDooms: true } },
    ),
  "refused second": () =>
    refused(
      compare,
      "wfrp2",
      "campaign",
      { casts: 1000, cn: 20, dice: range(1, 10), channel: range(1, 100), extraDice: range(0, 5) },
      { versus: { curses: false } },
    ),
  "refused pouches": () =>
    refused(sweep, "reagents", "expedition", { intelligence: 3, wounds: range(1, 1000), reagents: 100, attempts: 100 }),
  "refused campaigns": () =>
    refused(sweep, "wfrp2", "campaign", { ...CASTER, casts: range(1, 10_000), dice: 9, talent: "dark-magic" }),
  "refused uneven": () =>
    refused(
      sweepAdvice,
      "magic-dice",
      "ration",
      { pool: range(1, 20), spells: [...range(1, 6), 120], need: [0, 1] },
      { houseRules: { mishapsAndDooms: true } },
    ),
  play: () => play(0),
  "long play": () => play(10_000),
  import: () => importing(process.argv[3]),
  async button() {
    const { table, cast } = await tableOfOne();
    const [first, ...later] = range(1, 12).map(() => timed(() => orThrow(weigh(table, cast(4)))).ms);
    return { first, later: later.sort((a, b) => a - b)[5] };
  },
  "boardgame.io"() {
    const { Client } = createRequire(import.meta.url)("boardgame.io/client");
    const cast = ({ G, random }) => {
      G.cast = random.D10(3).reduce((sum, face) => sum + face) >= 18;
    };
    const client = Client({
      game: { setup: () => ({ cast: false }), moves: { cast }, disableUndo: true },
      numPlayers: 1,
      debug: false,
    });
    client.start();
    // Its log is copied on every move, so a short game shows it at its best.
    const moves = CASTS / 10;
    return { perSecond: moves / (timed(() => range(1, moves).forEach(() => void client.moves.cast())).ms / 1000) };
  },
};

const measured = await WORKLOADS[process.argv[2]]();
console.log(JSON.stringify({ ...measured, megabytes: process.resourceUsage().maxRSS / 1024 }));
