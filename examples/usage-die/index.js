import { castersAsHolders, defineRuleSet } from "spellwright/kit";
import { adviser, forecast, questions } from "./odds.js";
import { apply, moves, schemas, spell } from "./rules.js";
import { describe, label, narrate } from "./words.js";

const spark = { name: "Spark", difficulty: 2, description: "Lights a wick or a pipe from across the room." };
const ward = { name: "Ward", difficulty: 4, description: "A chalk line turns aside the next blow to cross it." };
const gale = { name: "Gale", difficulty: 7, description: "A gust throws down everyone in a doorway." };

const casters = [
  { name: "Nessa", fullDie: 8, spells: [spark, ward, gale] },
  { name: "Odo", fullDie: 6, spells: [spark, ward] },
];

export default defineRuleSet({
  id: "usage-die",
  schemas,
  starter: { setup: { casters }, spells: [spark, ward, gale] },
  spellbook: { schema: spell, holders: castersAsHolders },
  apply,
  moves,
  label,
  narrate,
  describe,
  forecast,
  questions,
  adviser,
});
