import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { LISTS } from "./spell-lists.js";

const RUNS = 9;
/** A ratio of two times wavers more than either. */
const RUNS_AGAINST_ICEPOOL = 25;
const PYTHON = process.env.PYTHON ?? "python3";

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const output = (program, ...words) =>
  execFileSync(program, words, { maxBuffer: 2 ** 28, env: { ...process.env, NODE_ENV: "production" } });
const ours = (...words) => JSON.parse(output(process.execPath, "bench/workload.js", ...words));
const icepool = (name) => JSON.parse(output(PYTHON, "bench/icepool_workloads.py", name));
const show = (name, ...figures) => console.log(name.padEnd(20), figures.filter(Boolean).join(", "));

/** Runs each side in turn, so that a busy moment of the machine falls on both. Gives each side's median of any key. */
function alternating(sides, runs = RUNS) {
  const rounds = Array.from({ length: runs }, () => sides.map((side) => side?.()));
  return sides.map(
    (side, at) =>
      side && ((key) => (key === "answers" ? rounds[0][at][key] : median(rounds.map((round) => round[at][key])))),
  );
}

function checkAnswers(name, mine, theirs) {
  const differs = (row, index) => Object.entries(row).some(([figure, exact]) => mine[index][figure] !== exact);
  if (mine.length !== theirs.length || theirs.some(differs))
    throw new Error(`The answers to ${name} differ from Icepool's`);
  return `${theirs.flatMap(Object.keys).length} fractions agree`;
}

function hasBoardgameIo() {
  try {
    return Boolean(createRequire(import.meta.url).resolve("boardgame.io/client"));
  } catch {
    return false;
  }
}

function odds() {
  const hasIcepool = spawnSync(PYTHON, ["-c", "import icepool"]).status === 0;
  if (!hasIcepool) console.log(`Icepool is left out: ${PYTHON} cannot import it.`);
  const gains = ["sweep", "day", "expedition"].map((name) => {
    const [mine, theirs, larger] = alternating(
      [() => ours(name), hasIcepool ? () => icepool(name) : undefined, () => ours(`larger ${name}`)],
      hasIcepool ? RUNS_AGAINST_ICEPOOL : RUNS,
    );
    const gain = theirs && theirs("ms") / mine("ms");
    const peer =
      theirs &&
      `Icepool ${theirs("ms").toFixed(0)} ms, ${gain.toFixed(1)} times as fast, ${checkAnswers(name, mine("answers"), theirs("answers"))}`;
    show(name, `${mine("ms").toFixed(0)} ms`, `${mine("megabytes").toFixed(0)} MB`, peer);
    show(`larger ${name}`, `${larger("ms").toFixed(0)} ms`, `${larger("megabytes").toFixed(0)} MB`);
    return gain;
  });
  if (hasIcepool)
    show(
      "geometric mean",
      `${Math.cbrt(gains.reduce((product, gain) => product * gain)).toFixed(1)} times as fast as Icepool`,
    );
}

function timeEach(...names) {
  for (const [at, side] of alternating(names.map((name) => () => ours(name))).entries())
    show(names[at], `${side("ms").toFixed(0)} ms`, `${side("megabytes").toFixed(0)} MB`);
}

const campaigns = () => timeEach("100 casts", "1,000 casts", "10 days", "100 days");
const refusals = () =>
  timeEach(
    "refused distribution",
    "refused sweep",
    "refused advice",
    "just refused",
    "refused pool",
    "refused pools",
    "refused search",
    "refused slow rows",
    "refused totals",
    "refused second",
    "refused uneven",
    "refused pouches",
    "refused campaigns",
  );

function play() {
  const hasPeer = hasBoardgameIo();
  if (!hasPeer) console.log("boardgame.io is left out: it is not on NODE_PATH.");
  const [mine, long, theirs, button] = alternating([
    () => ours("play"),
    () => ours("long play"),
    hasPeer ? () => ours("boardgame.io") : undefined,
    () => ours("button"),
  ]);
  const rate = (side) => `${side("perSecond").toFixed(0)} a second`;
  const peer =
    theirs && `boardgame.io ${rate(theirs)}, ${(mine("perSecond") / theirs("perSecond")).toFixed(1)} times as fast`;
  show("play", rate(mine), `${mine("megabytes").toFixed(0)} MB`, peer);
  show("after 10,000 entries", rate(long));
  show("odds for a button", `${button("first").toFixed(1)} ms the first time`, `then ${button("later").toFixed(1)} ms`);
}

function imports() {
  const formats = Object.keys(LISTS);
  for (const [at, side] of alternating(formats.map((format) => () => ours("import", format))).entries()) {
    show(`import ${formats[at]}`, `${side("ms").toFixed(0)} ms for 10,000 spells`);
  }
}

function wholeProcesses() {
  const questions = [
    "wfrp2 cast --cn 21 --dice 3",
    "wfrp2 cast --cn 50 --dice 10",
    "wyrd cast --wyrd 1 --difficulty 7 --quick",
    "reagents cast --intelligence 9 --needs 2 --missing 2",
    "reagents expedition --intelligence 9 --wounds 4 --reagents 4 --attempts 10",
    "magic-dice cast --dice 3 --hits 4",
    "magic-dice day --pool 9 --dice 3",
    "battle-magic cast --caster-level 2 --dispeller-level 3 --boost 1",
    "battle-magic hand --cost 3",
  ];
  const timing = (words) => () => {
    const started = performance.now();
    output(process.execPath, ...words);
    return { ms: performance.now() - started };
  };
  const lines = [["-e", "0"], ...questions.map((question) => ["dist/cli/main.js", "odds", ...question.split(" ")])];
  for (const [at, side] of alternating(lines.map(timing)).entries()) {
    show(`${side("ms").toFixed(0)} ms`, at === 0 ? "Node alone" : `odds ${questions[at - 1]}`);
  }
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Medians of ${RUNS} fresh processes, or ${RUNS_AGAINST_ICEPOOL} against Icepool.`,
);
const PARTS = { odds, campaigns, refusals, play, imports, wholeProcesses };
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  console.log();
  PARTS[name]();
}
