// Seeded whole games between two opponents, each played twice with the seats swapped on the same winds and shuffles.
import { orThrow, seededRandom, Table } from "spellwright";
import { battleMagic } from "spellwright/battle-magic";
import { chooseCommand, knowledgeOf } from "spellwright/duel";

const PHASES = 12;

/** The winds and the deal come from the phase's seed alone, so that the dice of one game do not shift the next deal. */
function diceOf(seed) {
  let random = seededRandom(seed);
  return {
    source: "seeded",
    face: (sides) => random.face(sides),
    reseed(phase) {
      random = seededRandom(`${seed} ${phase}`);
    },
  };
}

const spellsOf = (side) =>
  side.wizards.flatMap(({ name, spells }) => spells.map((spell) => ({ caster: name, ...spell })));
const worthOf = (spells) => spells.reduce((sum, { worth, cost }) => sum + (worth ?? cost), 0);

/** The first side's lead. A spell scores its worth when it takes effect, and at each later turn of its side that it remains. */
export function playGame(strengths, seed, { milliseconds, onMove } = {}) {
  const [dice, random] = [diceOf(seed), seededRandom(`choices ${seed}`)];
  const table = orThrow(Table.start(battleMagic, { random: dice }));
  let lead = 0;
  for (let phase = 0; ; ) {
    const { sides, step, active } = table.state;
    if (step.type === "winds" && table.state.justSlain === null) {
      if (phase === PHASES) return lead;
      dice.reseed(phase++);
      const lasting = spellsOf(sides[active]).filter(
        ({ inPlay, duration }) => inPlay && duration === "remains-in-play",
      );
      lead += (active === 0 ? 1 : -1) * worthOf(lasting);
    }
    const seat = sides.findIndex(({ name }) => name === battleMagic.waitingFor(table.state));
    const started = performance.now();
    const command = chooseCommand(knowledgeOf(table, sides[seat].name), strengths[seat], {
      random,
      milliseconds,
    });
    onMove?.(performance.now() - started);
    for (const { type, caster, spell } of orThrow(table.play(command)).events) {
      const isIt = (one) => type === "cast" && one.caster === caster && one.name === spell;
      lead += worthOf(spellsOf(sides[0]).filter(isIt)) - worthOf(spellsOf(sides[1]).filter(isIt));
    }
  }
}

/** The mean lead of the first strength in a game, with the half-width of its 95% confidence interval. */
export function match([one, other], pairs) {
  // With no clock, the games are the same on every machine.
  const settings = { milliseconds: Infinity };
  const leads = Array.from(
    { length: pairs },
    (_, seed) => (playGame([one, other], seed, settings) - playGame([other, one], seed, settings)) / 2,
  );
  const mean = leads.reduce((sum, lead) => sum + lead) / pairs;
  const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (pairs - 1);
  // Student's t, by the first terms of its expansion about the normal's 1.96.
  const t = 1.96 + 2.372 / (pairs - 1) + 2.823 / (pairs - 1) ** 2;
  return { mean, margin: t * Math.sqrt(variance / pairs) };
}
