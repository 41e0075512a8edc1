import fc from "fast-check";
import { expect, test } from "vitest";
import { moveOf, stepOf } from "../../src/analysis/duel/commands.ts";
import { Deals } from "../../src/analysis/duel/deals.ts";
import { firstSpot } from "../../src/analysis/duel/model.ts";
import { countsOf, phaseOf } from "../../src/analysis/duel/phase.ts";
import { phaseGame } from "../../src/analysis/duel/phase-game.ts";
import { posedPhase } from "../../src/analysis/duel/solve.ts";
import { orThrow, outcomes, seededRandom, Table } from "../../src/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";

const upTo = (min, max) => fc.integer({ min, max });
const spell = fc.record({
  cost: upTo(1, 3),
  worth: upTo(0, 4),
  duration: fc.constantFrom("instant", "remains-in-play"),
});
const wizard = fc.record({ level: upTo(1, 4), spells: fc.array(spell, { minLength: 1, maxLength: 3 }) });
const side = (minLength) => fc.record({ dwarfs: fc.boolean(), wizards: fc.array(wizard, { minLength, maxLength: 2 }) });
const few = upTo(0, 3);

const duels = fc.record({
  sides: fc.tuple(side(1), side(0)),
  seed: fc.nat(),
  houseRules: fc.record({
    deck: fc.record({
      power: upTo(8, 22),
      "total-power": few,
      "drain-magic": upTo(0, 1),
      rebound: upTo(0, 6),
      "mental-duel": few,
    }),
    equalNeeds: upTo(2, 6),
    boostAdds: upTo(0, 2),
    reinforcementSubtracts: upTo(0, 2),
    failsUpTo: upTo(0, 2),
    succeedsFrom: upTo(5, 7),
    drainStopsTotalPower: fc.boolean(),
  }),
});

function dealtTable({ sides, seed, houseRules }) {
  const named = sides.map(({ dwarfs, wizards }, at) => ({
    name: `Side ${at}`,
    dwarfs,
    wizards: wizards.map(({ level, spells }, place) => ({
      name: `Wizard ${at}${place}`,
      level,
      wounds: 20,
      spells: spells.map((one, number) => ({ ...one, name: `Spell ${number}` })),
    })),
  }));
  const table = orThrow(Table.start(battleMagic, { setup: { sides: named }, houseRules, random: seededRandom(seed) }));
  orThrow(table.play({ type: "winds", side: "Side 0" }));
  return table;
}

const stops = ({ events }) => events.some(({ type }) => type === "stopped");
const texts = (moves) => [...new Set(moves.map((move) => JSON.stringify(move)))].sort();

function scoreOf(table, { events }) {
  const worthIn = (side, { caster, spell: called }) =>
    table.state.sides[side].wizards.find(({ name }) => name === caster)?.spells.find(({ name }) => name === called)
      .worth ?? 0;
  return events
    .filter(({ type }) => type === "cast")
    .reduce((sum, event) => sum + worthIn(0, event) - worthIn(1, event), 0);
}

/** Plays a phase at random on the table and in the model, side by side. Gives the sort of each move. */
function playBoth(duel) {
  const [table, random, played] = [dealtTable(duel), seededRandom(`moves ${duel.seed}`), []];
  const phase = phaseOf(table.state, table.options);
  const deals = Deals.of(phase);
  const hands = table.state.sides.map(({ hand }, at) =>
    deals.hands[at].findIndex((one) => `${one}` === `${countsOf(phase, hand)}`),
  );
  let spot = firstSpot(phase, stepOf(phase, table.state));
  const game = phaseGame(phase, deals, { root: spot });
  for (;;) {
    const turn = game.turnAt(spot);
    if (turn.kind === "end") {
      expect([turn.payoff(...hands), stepOf(phase, table.state)]).toEqual([0, null]);
      return played;
    }
    const { name } = table.state.sides[turn.player];
    expect(battleMagic.waitingFor(table.state)).toBe(name);
    const legal = table.legal({ plays: [name] }).filter(({ type }) => type !== "end-spell" && type !== "dispel");
    const branches = turn.branches.filter(({ next }) => game.handsAt(next, turn.player).includes(hands[turn.player]));
    expect(texts(branches.map(({ move }) => move))).toEqual(texts(legal.map((one) => moveOf(phase, table.state, one))));

    const lively = legal.length > 1 && random.face(5) > 1 ? legal.slice(0, -1) : legal;
    const command = lively[random.face(lively.length) - 1];
    const move = JSON.stringify(moveOf(phase, table.state, command));
    const taken = branches.find((branch) => JSON.stringify(branch.move) === move);
    spot = taken.next;
    const [before, roll] = [table.copy(), game.turnAt(spot)];
    const result = orThrow(table.play(command));
    played.push(command.card ?? command.type);
    const branch = roll.kind === "chance" ? roll.branches.at(stops(result) ? 0 : -1) : undefined;
    expect(taken.gain + (branch?.gain ?? 0)).toBeCloseTo(scoreOf(before, result), 12);
    if (!branch) continue;
    const odds = orThrow(outcomes(before, command)).filter((one) => stops(one) === stops(result));
    expect(branch.odds).toBeCloseTo(
      odds.reduce((sum, { probability }) => sum + probability.value, 0),
      12,
    );
    spot = branch.next;
  }
}

test("the model has the rule set's moves, chances and payoff", () => {
  const seen = new Set();
  const property = fc.property(duels, (duel) => {
    for (const sort of playBoth(duel)) seen.add(sort);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
  expect([...seen].sort().join(" ")).toBe(
    "allow cast destroy-spell dispel drain-magic forgo mental-duel rebound reinforce stop",
  );
});

test("the model deals each pair of hands as often as the rule set does", () => {
  const houseRules = { windsDice: 3, windsSides: 1 };
  const phase = posedPhase({ winds: 3, houseRules });
  const [deals, chances] = [Deals.of(phase), new Map()];
  const table = orThrow(Table.start(battleMagic, { houseRules }));
  for (const { state, probability } of orThrow(outcomes(table, { type: "winds", side: "Ashmark" }))) {
    const key = state.sides.map(({ hand }) => countsOf(phase, hand)).join(" ");
    chances.set(key, (chances.get(key) ?? 0) + probability.value);
  }
  expect(chances.size).toBeGreaterThan(50);
  for (const [first, one] of deals.hands[0].entries())
    for (const [second, other] of deals.hands[1].entries())
      expect(deals.weight(first, second)).toBeCloseTo(chances.get(`${one} ${other}`) ?? 0, 12);
});
