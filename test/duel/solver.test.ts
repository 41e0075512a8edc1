import { expect, test } from "vitest";
import { judge, solvePlainly } from "../../bench/plain-solver.js";
import { Deals } from "../../src/analysis/duel/deals.ts";
import { leftoversOf } from "../../src/analysis/duel/leftovers.ts";
import { firstSpot } from "../../src/analysis/duel/model.ts";
import { phaseGame } from "../../src/analysis/duel/phase-game.ts";
import { posedPhase, ROOM as SOLVING_ROOM } from "../../src/analysis/duel/solve.ts";
import { Solver } from "../../src/analysis/equilibrium/solver.ts";
import { treeOf } from "../../src/analysis/equilibrium/tree.ts";
import { cli, scratch } from "../cli/terminal.ts";
import reference from "../fixtures/reference-duel.json";
import { wizard } from "../rules/battle-magic/duel.ts";

const ROOM = { spots: 1e6, cells: 1e7, payoffs: 1e7 };
const CARDS = [0, 1, 2];
const STAKES = { pp: 1, bb: 2, pbb: 2 };
const FOLDS = { bp: 1, pbp: -1 };

// A spot is the passes and bets so far.
const kuhnPoker = {
  hands: [3, 3],
  weight: (first, second) => Number(first !== second),
  key: (spot) => spot,
  handsAt: () => CARDS,
  turnAt(spot) {
    if (spot in FOLDS) return { kind: "end", payoff: () => FOLDS[spot] };
    if (spot in STAKES) return { kind: "end", payoff: (first, second) => Math.sign(first - second) * STAKES[spot] };
    return {
      kind: "choice",
      player: spot.length % 2,
      branches: [..."pb"].map((move) => ({ move, next: spot + move })),
    };
  },
};

test("Kuhn poker is worth -1/18, and the second player bluffs a third of the time", () => {
  const solver = new Solver(kuhnPoker, treeOf(kuhnPoker, "", ROOM));
  expect(solver.solve({ exploitability: 0.00002 }).exploitability).toBeLessThanOrEqual(0.00002);
  expect(solver.value).toBeCloseTo(-1 / 18, 4);
  const passed = solver.after(solver.root, solver.root.node.edges[0]);
  expect(solver.shares(passed, passed.node.edges[1])[0]).toBeCloseTo(1 / 3, 2);
});

const solved = async (line) => JSON.parse((await cli(`${line} --json`)).stdout);

test.each(reference)("$command", async ({ command, low, high }) => {
  const { value, exploitability } = await solved(command);
  expect(exploitability).toBeLessThanOrEqual(0.01);
  expect(value + exploitability).toBeGreaterThanOrEqual(low);
  expect(value - exploitability).toBeLessThanOrEqual(high);
});

const sides = (blue) => [
  { name: "Red", wizards: [wizard("Ada", 2)] },
  { name: "Blue", wizards: [wizard("Bea", 1)], ...blue },
];

test.each([
  ["the usual rules", { winds: 6, setup: { sides: sides() } }, false],
  ["kept cards", { winds: 5, setup: { sides: sides() } }, true],
  [
    "Dwarfs",
    { winds: 5, setup: { sides: sides({ wizards: [], dwarfs: true }) }, houseRules: { drainStopsTotalPower: true } },
    false,
  ],
])("with %s, the plain solver finds the same exploitability and value", (_, posed, looksAhead) => {
  const phase = posedPhase(posed);
  const root = firstSpot(phase);
  const game = phaseGame(phase, Deals.of(phase), { root, leftovers: looksAhead ? leftoversOf(phase) : undefined });
  const solver = new Solver(game, treeOf(game, root, ROOM));
  const { exploitability } = solver.solve({ exploitability: 0, isOutOfTime: (iterations) => iterations === 4 });
  expect(exploitability).toBeGreaterThan(0.001);
  expect(judge(game, solver)).toEqual({
    value: expect.closeTo(solver.value, 6),
    exploitability: expect.closeTo(exploitability, 6),
  });
  solver.solve({ exploitability: 0.005 });
  expect(Math.abs(solvePlainly(game, root, 0.005).value - solver.value)).toBeLessThanOrEqual(0.01);
});

function gameOf(winds, costs, levels = [4, 4]) {
  const spells = costs.map((cost, place) => ({ name: `Spell ${place}`, cost, worth: place + 1 }));
  const sides = ["Red", "Blue"].map((name, at) => ({
    name,
    wizards: [{ name: `${name}'s`, level: levels[at], spells }],
  }));
  const phase = posedPhase({ winds, setup: { sides } });
  const root = firstSpot(phase);
  return { root, game: phaseGame(phase, Deals.of(phase), { root }) };
}

const costsOf = (spells) => Array.from({ length: spells }, (_, place) => 1 + (place % 3));

test.each([
  [12, 20],
  [4, 900],
])(
  "winds of %i with %i spells are refused before any deal is weighed, and few moves are tried",
  (winds, spells) => {
    const { game, root } = gameOf(winds, costsOf(spells));
    let [turns, moves] = [0, 0];
    function turnAt(spot) {
      const turn = game.turnAt(spot);
      [turns, moves] = [turns + 1, moves + (turn.branches?.length ?? 0)];
      return turn;
    }
    expect(treeOf({ ...game, turnAt, weight: expect.unreachable }, root, SOLVING_ROOM)).toBeNull();
    expect(turns).toBeLessThan(60_000);
    expect(moves).toBeLessThan(400_000);
  },
  60_000,
);

test("a phase with far too many payoffs is refused before most of its spots are found", () => {
  const { game, root } = gameOf(36, [1, 2, 3, 3]);
  let turns = 0;
  expect(treeOf({ ...game, turnAt: (spot) => ++turns && game.turnAt(spot) }, root, SOLVING_ROOM)).toBeNull();
  expect(turns).toBeLessThan(40_000);
}, 60_000);

test("the limit lies between two phases of one size, since they differ in how much is settled", () => {
  const cellsOf = ({ game, root }) => treeOf(game, root, SOLVING_ROOM)?.cells;
  expect(cellsOf(gameOf(24, [1, 2, 3], [1, 4]))).toBe(13264925);
  expect(cellsOf(gameOf(24, [1, 2, 3], [4, 4]))).toBeUndefined();
}, 60_000);

test("no payoff is worked out for two hands that cannot be dealt together", () => {
  const { game, root } = gameOf(36, [1]);
  expect([game.hands, treeOf(game, root, ROOM).settled.payoffs.length]).toEqual([[176, 176], 176]);
});

test("a spell that Lasts 1 Turn is ready again in the phase that is solved, and one that Remains in Play is not", () => {
  const setup = { sides: sides().with(0, { name: "Red", wizards: [wizard("Ada", 2, { inPlay: ["Wall", "Haze"] })] }) };
  const ready = posedPhase({ winds: 2, setup }).stacks[0].flatMap(({ cards }) => cards.map(({ spell }) => spell.name));
  expect(ready.toSorted()).toEqual(["Haze", "Spark", "Storm"]);
});

const LONE = "solve battle-magic --winds 2 --caster-level 1 --dispeller-level 1 --costs 1";

test("it follows house rules and worths", async () => {
  const noCounters = ["dispel", "drain-magic", "rebound", "destroy-spell", "mental-duel"].map(
    (card) => `--rule deck.${card}=0`,
  );
  // One card is dealt, and 23 of the 24 pay for the spell.
  expect((await solved(`${LONE} --worths 6 ${noCounters.join(" ")}`)).value).toBeCloseTo((6 * 23) / 24, 9);
});

test("it takes a saved table's wizards, and tells the strategy in words", async () => {
  const [script, table] = [
    scratch("duel.json", JSON.stringify({ rules: "battle-magic", setup: { sides: sides() }, commands: [] })),
    scratch("duel.table.json"),
  ];
  await cli("run", script, "--save", table);
  const { stdout } = await cli("solve battle-magic --winds 5 --table", table);
  expect(stdout).toMatch(/Red, to open\n.*cast nothing\.\n.*With 1 Power and no Total Power, open with Spark\./);
  expect(stdout).toContain("Blue, against Spark");
});

test("out of time, it gives the strategy so far with its true exploitability", async () => {
  const early = await solved(`${reference[3].command} --seconds 0`);
  expect(early).toMatchObject({ isConverged: false, iterations: 1 });
  expect(Math.abs(early.value - reference[3].low)).toBeGreaterThan(0.01);
  expect(Math.abs(early.value - reference[3].low)).toBeLessThanOrEqual(early.exploitability);
});

test.each([
  ["solve wfrp2 --winds 2", 2, "Only battle-magic"],
  ["solve battle-magic --winds 7", 2, "--caster-level: Is missing"],
  [`${LONE},4`, 2, "--costs: Must be a whole number from 1 to 3, not 4"],
  [`${LONE} --worths 1,2`, 2, "--worths: Must have 1 number"],
  [`${LONE} --exploitability 0`, 2, "--exploitability: Must be at least"],
  [`${LONE} --winds 37`, 1, "The deck has 36 cards"],
  [`${LONE} --winds 80 --rule deck.dispel=50 --rule deck.rebound=50 --rule deck.escape=50`, 2, "too large"],
])("%s is refused", async (line, status, message) => {
  expect(await cli(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
});
