import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollOf } from "../src/chance/recorder.ts";
import { isRefusal, orThrow, outcomes, seededRandom, Table, weigh } from "../src/index.ts";

const STEPS = 50;
const SAMPLES = 600;

function copyOf(json) {
  return JSON.parse(JSON.stringify(json));
}

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

function pick(random, items) {
  return items[random.face(items.length) - 1];
}

/** The type is picked first, so that a rare kind of command is played as often as one with many variants. */
function pickCommand(random, commands) {
  const type = pick(random, [...new Set(commands.map((command) => command.type))]);
  return pick(
    random,
    commands.filter((command) => command.type === type),
  );
}

/** Random legal play. Each state is frozen, so a rule that changes one in place throws. */
function* playthrough(rules, opening, seed, steps = STEPS) {
  const random = seededRandom(`choices ${seed}`);
  const table = orThrow(Table.start(rules, { ...opening, random: seededRandom(`dice ${seed}`) }));
  for (let step = 0; step < steps; step++) {
    freeze(table.state);
    const legal = table.legal("gm");
    expect(legal.length, "play is at a dead end").toBeGreaterThan(0);
    const [before, command] = [table.copy(), pickCommand(random, legal)];
    expect(table.play(command), JSON.stringify(command)).toMatchObject({ status: "done" });
    yield { before, command, legal, after: table.copy(), entry: table.log("gm", before.length)[0], random };
  }
}

function tableAt(rules, state, options, seed = 0) {
  return orThrow(Table.start(rules, { setup: state, houseRules: options, random: seededRandom(seed) }));
}

function seatsOf(rules, state) {
  return ["spectator", ...rules.players(state).map((name) => ({ plays: [name] }))];
}

/** Plays out a forecast with dice, and gives what each measure scored. */
function sample(rules, options, { state, plan, measures }, seed) {
  const table = tableAt(rules, state, options, seed);
  return Array.from({ length: SAMPLES }, () => {
    const run = table.copy();
    const scores = Object.fromEntries(Object.keys(measures).map((name) => [name, 0]));
    for (const stage of plan) {
      for (let command = stage.command(run.state); command; command = stage.repeats && stage.command(run.state)) {
        const { number, events } = orThrow(run.play(command));
        const roll = (id) => rollOf(id, run.log("gm", number - 1)[0].rolls[id]);
        for (const name in scores) scores[name] += Number(measures[name].of({ state: run.state, events, roll }));
      }
    }
    return scores;
  });
}

function expectAgreement(scores, name, exact, isOdds) {
  const values = scores.map((score) => score[name]);
  const mean = values.reduce((sum, value) => sum + value, 0) / SAMPLES;
  const variance = isOdds ? exact * (1 - exact) : values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / SAMPLES;
  if (isOdds) expect(Math.max(...values), `${name} scores more than once`).toBeLessThanOrEqual(1);
  expect(Math.abs(mean - exact), name).toBeLessThanOrEqual(4.5 * Math.sqrt(variance / SAMPLES) + 2 / SAMPLES);
}

/**
 * What every rule set must do.
 * - `openings`: setups and house rules to play from, beside the starter party.
 * - `conserves({ before, after, command, entry })`: asserts that a step made or lost nothing that it should not.
 * - `twin(state, seat, random, options)`: the state with the secrets that the seat may not see dealt afresh.
 * - `isSmall(command)`: whether every outcome of a command can be listed within a quick test.
 */
export function conformance(rules, { openings = [], conserves, twin = (state) => state, isSmall = (_) => true }) {
  const games = fc.record({ opening: fc.constantFrom({}, ...openings), seed: fc.nat() });
  const inEveryGame = (numRuns, check) =>
    fc.assert(
      fc.property(games, ({ opening, seed }) => {
        check([...playthrough(rules, opening, seed)]);
      }),
      { seed: 2, numRuns, endOnFailure: true },
    );
  const atEveryStep = (numRuns, check) => inEveryGame(numRuns, (steps) => steps.forEach(check));

  describe(`${rules.id} conforms`, () => {
    test("it has a ready party and a dozen spells", () => {
      expect(rules.players(Table.start(rules).state).length).toBeGreaterThan(1);
      expect(new Set(rules.starter.spells.map(({ name }) => name)).size).toBeGreaterThanOrEqual(12);
    });

    test("every offered command is accepted, whatever is rolled, and has a label of its own", () => {
      atEveryStep(4, ({ before, legal }) => {
        for (const command of legal) expect(before.copy().play(command).status, JSON.stringify(command)).toBe("done");
        const labels = legal.map((command) => `${rules.label(command).join("\n")}\n`).sort();
        expect(labels.filter((label, index) => labels[index + 1]?.startsWith(label))).toEqual([]);
      });
    });

    test("whoever the table waits for has a command to give", () => {
      atEveryStep(8, ({ after }) => {
        const player = rules.waitingFor(after.state);
        expect(after.legal(player === null ? "gm" : { plays: [player] }).length).toBeGreaterThan(0);
      });
    });

    test("a refusal comes before any roll, and changes nothing", () => {
      let refusals = 0;
      inEveryGame(6, (steps) => {
        for (const { before, random } of steps) {
          const stranger = pick(random, steps).before;
          const command = pickCommand(random, rules.moves(stranger.state, stranger.options));
          const [table, foreseen] = [before.copy(), before.check(command)];
          const result = table.play(command);
          expect(isRefusal(result) ? result : null).toEqual(foreseen);
          if (!foreseen) continue;
          refusals += 1;
          expect(table.state).toBe(before.state);
          expect([table.length, table.unfinished]).toEqual([before.length, null]);
        }
      });
      expect(refusals).toBeGreaterThan(0);
    });

    test("the outcomes of a command add up to exactly 1, and include the one that was played", () => {
      atEveryStep(4, ({ before, command, after }) => {
        if (!isSmall(command)) return;
        const all = orThrow(outcomes(before, command));
        const [top, bottom] = all
          .map(({ probability }) => probability.exact.split("/").map(BigInt))
          .reduce(([a, b], [c, d = 1n]) => (b % d === 0n ? [a + (c * b) / d, b] : [a * d + c * b, b * d]), [0n, 1n]);
        expect(top).toBe(bottom);
        expect(all.map(({ state }) => JSON.stringify(state))).toContain(JSON.stringify(after.state));
      });
    });

    test("a twin that is saved and loaded at every step, on entered rolls, stays the same, and replays", () => {
      inEveryGame(4, (steps) => {
        let saved = copyOf(steps[0].before);
        for (const { command, after, entry } of steps) {
          const loaded = orThrow(Table.load(rules, saved));
          const rolls = entry.rolls.map((rolled) => rolled.faces ?? rolled.cards);
          expect(loaded.play(command, { rolls }).events).toEqual(entry.events);
          saved = copyOf(loaded);
          expect(saved.state).toEqual(after.state);
          expect(orThrow(Table.load(rules, saved)).state).toEqual(after.state);
        }
        expect(orThrow(Table.load(rules, saved)).verify()).toBeNull();
      });
    });

    test("undo restores each earlier state, even after a load, and stays in the log", () => {
      inEveryGame(6, (steps) => {
        const table = orThrow(Table.load(rules, copyOf(steps.at(-1).after)));
        for (const { before } of steps.toReversed()) {
          orThrow(table.undo());
          expect(table.state).toEqual(before.state);
        }
        expect(table.length).toBe(2 * steps.length);
        expect(table.verify()).toBeNull();
      });
    });

    test("nothing is made or lost", () => atEveryStep(20, conserves));

    test("every step is told in whole sentences, and every view can be described", () => {
      atEveryStep(10, ({ before, after, entry }) => {
        expect(entry.sentences.length).toBeGreaterThan(0);
        for (const seat of ["gm", ...seatsOf(rules, after.state)]) {
          const [{ sentences }] = after.log(seat, before.length);
          for (const sentence of sentences) expect(sentence).toMatch(/^\S.*[.!?]$/);
          const panels = rules.describe(after.view(seat)).flatMap(({ title, lines }) => [title, ...lines]);
          expect([...sentences, ...panels].join("\n")).not.toMatch(/undefined|NaN|\bnull\b|\[object/);
        }
      });
    });

    test("what a seat is shown does not depend on secrets that it may not see", () => {
      atEveryStep(5, ({ before, command, entry, random }) => {
        for (const seat of seatsOf(rules, before.state)) {
          const states = [before.state, twin(before.state, seat, random, before.options)];
          const tables = states.map((state) => tableAt(rules, state, before.options));
          const shown = tables.map((table) => {
            const legal = table.legal(seat);
            const odds = legal.filter((move) => move.type === command.type).slice(0, 2);
            const waits = rules.waitingFor(table.state);
            return JSON.stringify([table.view(seat), waits, legal, odds.map((move) => weigh(table, move))]);
          });
          expect(shown[1]).toBe(shown[0]);

          // The rolls that the seat sees are the same in both games. The first that it does not see starts new ones.
          const hiddenFrom = entry.rolls.findIndex(({ seenBy }) => seenBy && !seat.plays?.includes(seenBy));
          const open = entry.rolls.slice(0, hiddenFrom < 0 ? undefined : hiddenFrom);
          if (entry.rolls.slice(open.length).some(({ seenBy }) => !seenBy || seat.plays?.includes(seenBy))) continue;
          const rolls = open.map((rolled) => rolled.faces ?? rolled.cards);
          if (tables.some((table) => isRefusal(table.play(command, { rolls, rest: "roll" })))) continue;
          const told = tables.map((table) => JSON.stringify([table.log(seat), table.view(seat)]));
          expect(told[1]).toBe(told[0]);
        }
      });
    });

    test("seeded play agrees with the exact odds", () => {
      const sampled = new Map();
      atEveryStep(4, ({ before, command }) => {
        const experiment = rules.forecast(before.state, command, before.options);
        const times = sampled.get(command.type) ?? 0;
        if (!experiment || times >= 3) return;
        sampled.set(command.type, times + 1);
        const scores = sample(rules, before.options, experiment, times);
        const { odds, means } = orThrow(weigh(before, command));
        for (const name in odds) expectAgreement(scores, name, odds[name].value, true);
        for (const name in means) expectAgreement(scores, name, means[name].value, false);
      });
      expect(sampled.size).toBeGreaterThan(0);
    });

    test("a playthrough reads as it did", async () => {
      const lines = [...playthrough(rules, {}, "golden", 60)].flatMap(({ command, entry }) => [
        `> ${rules.label(command).join(" › ")}`,
        ...entry.sentences,
      ]);
      await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("playthrough.txt");
    });
  });
}
