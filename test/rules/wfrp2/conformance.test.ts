import { expect } from "vitest";
import { wfrp2 } from "../../../src/rules/wfrp2/index.ts";
import { conformance } from "../../conformance.ts";

const [heinz, altronia] = wfrp2.starter.setup.casters;

const stockOf = ({ state }) =>
  state.casters.flatMap(({ ingredients }) => ingredients).reduce((sum, { count }) => sum + count, 0);
const fortuneOf = ({ state }) => state.casters.reduce((sum, { fortunePoints }) => sum + fortunePoints, 0);

conformance(wfrp2, {
  openings: [
    { houseRules: { curses: false } },
    {
      setup: {
        combat: true,
        casters: [
          { ...heinz, talents: ["hedge-magic"], magic: 1, fortunePoints: 9 },
          { ...altronia, talents: ["dark-magic"], magic: 5, armour: "light" },
        ],
      },
    },
  ],
  conserves({ before, after, command }) {
    const gained = { buy: 1, find: 1, cast: command.ingredient ? -1 : 0 }[command.type] ?? 0;
    expect(stockOf(after)).toBe(stockOf(before) + gained);
    expect(fortuneOf(after)).toBe(fortuneOf(before) - Number(command.type === "spend-fortune"));
  },
});
