import { spawnSync } from "node:child_process";
import { orThrow } from "spellwright";
import { solvePhase } from "spellwright/duel";
import { Deals } from "../dist/analysis/duel/deals.js";
import { firstSpot } from "../dist/analysis/duel/model.js";
import { phaseGame } from "../dist/analysis/duel/phase-game.js";
import { posedPhase } from "../dist/analysis/duel/solve.js";
import { match, playGame } from "./match.js";
import { solvePlainly } from "./plain-solver.js";

const MOST_SECONDS = 300;

const PHASES = [
  [7, [3, [1, 2, 3]], [2, [1, 2]]],
  [9, [3, [1, 2, 3]], [4, [2, 3]]],
  [12, [4, [1, 1, 2, 3]], [4, [1, 2, 2, 3]]],
];

/** Just past the limit, where a refusal takes longest, and far past it. */
const PAST_THE_LIMIT = [
  [24, [1, 2, 3]],
  [27, [1, 2]],
  [21, [1, 2, 3, 3]],
  [17, [1, 1, 2, 2, 3, 3]],
  [36, [1, 2, 3, 3]],
];

function posed([winds, ...wizards]) {
  const sides = wizards.map(([level, costs], side) => ({
    name: `Side ${side}`,
    wizards: [
      { name: `Wizard ${side}`, level, spells: costs.map((cost, place) => ({ name: `Spell ${place}`, cost })) },
    ],
  }));
  return { winds, setup: { sides } };
}

const SOLVERS = {
  solver: (phase) => orThrow(solvePhase(phase)),
  plain(given) {
    const phase = orThrow(posedPhase(given));
    const root = firstSpot(phase);
    return solvePlainly(phaseGame(phase, Deals.of(phase), { root }), root, 0.01);
  },
};

function measure(name, row) {
  const started = performance.now();
  const { value, exploitability, iterations, histories } = SOLVERS[name](posed(PHASES[row]));
  const [seconds, megabytes] = [(performance.now() - started) / 1000, process.resourceUsage().maxRSS / 1024];
  console.log(JSON.stringify({ value, exploitability, iterations, histories, seconds, megabytes }));
}

function speed() {
  for (const [row, [winds]] of PHASES.entries()) {
    for (const name of Object.keys(SOLVERS)) {
      const words = ["--max-old-space-size=8000", "bench/duel.js", "measure", name, row];
      const { error, stdout } = spawnSync(process.execPath, words, { timeout: MOST_SECONDS * 1000 });
      if (error?.code === "ETIMEDOUT") {
        console.log(`winds ${winds}, ${name}: stopped unfinished after ${MOST_SECONDS} s`);
        continue;
      }
      const { value, exploitability, iterations, histories, seconds, megabytes } = JSON.parse(stdout);
      const found = `value ${value.toFixed(4)}, exploitability ${exploitability.toFixed(4)}, ${iterations} iterations`;
      const size = histories ? `, ${histories} histories` : "";
      console.log(`winds ${winds}, ${name}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${found}${size}`);
    }
  }
}

function moves(games = 4) {
  const times = [];
  for (let seed = 0; seed < games; seed++) playGame(["solver", "solver"], seed, { onMove: (ms) => times.push(ms) });
  times.sort((a, b) => a - b);
  const [usual, slowest] = [0.9, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(0));
  console.log(`${times.length} moves by the solver: 90% within ${usual} ms, and the slowest ${slowest} ms`);
}

function matches(pairs = 20) {
  for (const strengths of [
    ["simple", "random"],
    ["solver", "simple"],
    ["solver", "random"],
  ]) {
    const { mean, margin } = match(strengths, Number(pairs));
    console.log(
      `${strengths.join(" against ")}: ${mean.toFixed(1)} ± ${margin.toFixed(1)} a game, over ${pairs} pairs`,
    );
  }
}

function refuse(row) {
  const [winds, costs] = PAST_THE_LIMIT[row];
  const [started, before] = [performance.now(), process.cpuUsage()];
  const { code = "answered" } = solvePhase(posed([winds, [4, costs], [4, costs]]), { seconds: 0 });
  const [seconds, { user, system }] = [(performance.now() - started) / 1000, process.cpuUsage(before)];
  const cpu = (user + system) / 1e6;
  console.log(`winds ${winds}, costs ${costs}: ${code} in ${seconds.toFixed(2)} s, with ${cpu.toFixed(2)} s of CPU`);
}

function refusals() {
  for (const row of PAST_THE_LIMIT.keys())
    spawnSync(process.execPath, ["bench/duel.js", "refuse", row], { stdio: "inherit" });
}

const [part, ...words] = process.argv.slice(2);
for (const run of part
  ? [{ measure, speed, refuse, refusals, moves, matches }[part]]
  : [speed, refusals, moves, matches])
  run(...words);
