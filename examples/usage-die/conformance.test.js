import { test } from "node:test";
import { conformance } from "spellwright/conformance";
import usageDie from "./index.js";

for (const { name, run } of conformance(usageDie, { openings: [{ houseRules: { shrinksUpTo: 4 } }] })) test(name, run);
