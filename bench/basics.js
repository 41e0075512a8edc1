// How long one answer takes as a whole process, and whether a long log slows a command.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { Table } from "spellwright";
import { wfrp2 } from "spellwright/wfrp2";

const RUNS = 15;
const CASTS = 2000;

function medianMs(work) {
  const times = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS}\n`);

for (const question of [
  "wfrp2 cast --cn 21 --dice 3",
  "wfrp2 cast --cn 50 --dice 10",
  "wyrd cast --wyrd 1 --difficulty 7 --quick",
  "reagents cast --intelligence 9 --needs 2 --missing 2",
  "reagents expedition --intelligence 9 --wounds 4 --reagents 4 --attempts 10",
  "magic-dice cast --dice 3 --hits 4",
  "magic-dice day --pool 9 --dice 3",
  "battle-magic cast --caster-level 2 --dispeller-level 3 --boost 1",
  "battle-magic hand --cost 3",
]) {
  const ms = medianMs(() => execFileSync(process.execPath, ["dist/cli/main.js", "odds", ...question.split(" ")]));
  console.log(`${ms.toFixed(0).padStart(5)} ms  odds ${question}`);
}

function castOn(table, casts) {
  for (let cast = 0; cast < casts; cast++) table.play({ type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 });
  return table;
}

// A failed Will Power test would wait for a decision about Fortune, and refuse the casts after it.
const setup = { casters: wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 })) };
for (const table of [0, 10_000].map((entries) => castOn(Table.start(wfrp2, { setup }), entries))) {
  const microseconds = (medianMs(() => castOn(table.copy(), CASTS)) * 1000) / CASTS;
  console.log(`${microseconds.toFixed(1).padStart(5)} µs  a cast on a table of ${table.length} entries`);
}
