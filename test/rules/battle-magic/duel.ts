import { battleMagic } from "../../../src/rules/battle-magic/index.ts";
import { play, tableOf } from "../../play.ts";

const spells = [
  { name: "Spark", cost: 1 },
  { name: "Wall", cost: 2, duration: "remains-in-play" },
  { name: "Haze", cost: 1, duration: "lasts-1-turn" },
  { name: "Storm", cost: 3 },
];

/** Each wizard has the same four spells. Those named in `inPlay` start in play. */
export function wizard(name, level, { inPlay = [], ...traits } = {}) {
  const own = spells.map((spell) => ({ ...spell, inPlay: inPlay.includes(spell.name) }));
  return { name, level, wounds: 2, spells: own, ...traits };
}

/** Red, with Ada, is about to cast against Blue, with Bea. Both are level 2. */
export function duelOf(redSide = {}, blueSide = {}, { step = "cast", houseRules = {} } = {}) {
  const sides = [
    { name: "Red", wizards: [wizard("Ada", 2)], hand: { power: 6 }, ...redSide },
    { name: "Blue", wizards: [wizard("Bea", 2)], hand: { power: 4, dispel: 2 }, ...blueSide },
  ];
  return tableOf(battleMagic, { sides, step: { type: step } }, houseRules);
}

export const red = (type, fields = {}) => ({ type, side: "Red", ...fields });
export const blue = (type, fields = {}) => ({ type, side: "Blue", ...fields });
export const cast = (spell, fields = {}) => red("cast", { caster: "Ada", spell, ...fields });
export const counter = (card, fields = {}) => blue("counter", { card, ...fields });
export const reinforce = (power) => red("reinforce", { power });

export const wizardOf = ({ state }, name) =>
  state.sides.flatMap(({ wizards }) => wizards).find((one) => one.name === name);
export const woundsOf = (table, name) => wizardOf(table, name).wounds - wizardOf(table, name).woundsLost;
export const spellsOf = (table, name) => wizardOf(table, name).spells.map((spell) => spell.name);
export const inPlayOf = (table, name) =>
  wizardOf(table, name).spells.flatMap((spell) => (spell.inPlay ? spell.name : []));
export const handsOf = ({ state }) =>
  state.sides.map(({ hand }) => Object.fromEntries(Object.entries(hand).filter(([, count]) => count > 0)));

/** Ada casts, Blue counters, and the dice are rolled with no reinforcement. */
export function contest(table, spell, reply, ...rolls) {
  play(table, cast(spell));
  play(table, reply);
  return play(table, reinforce(0), ...rolls).slice(1);
}

/** The active side stops, and neither side keeps a card. */
export function endPhase(table) {
  const waiting = () => battleMagic.waitingFor(table.state);
  play(table, { type: "stop", side: waiting() });
  while (table.state.step.type === "keep") play(table, { type: "keep", side: waiting(), cards: [] });
}
