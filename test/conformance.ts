import { describe, expect, inject, test } from "vitest";
import { conformance as checksOf } from "../src/conformance/index.ts";
import { playthrough } from "../src/conformance/playthrough.ts";
import { Table } from "../src/index.ts";
import { formsOf, screensOf } from "./wording.ts";

const HELPERS = import.meta.glob("../src/rules/*/helpers.ts", { eager: true });

const readsAs = (file, lines) => expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(file);

/** The public suite, and what only a bundled rule set must do. */
export function conformance(rules, settings) {
  describe(`${rules.id} conforms`, () => {
    // Mutation testing cannot afford these for each mutant.
    const check = test.skipIf(inject("skipsRandomPlay"));
    // A small game may have no refusal or no forecast to check. Ours have them all.
    const { asQuestion } = HELPERS[`../src/rules/${rules.id}/helpers.ts`];
    for (const { name, run } of checksOf({ ...rules, asQuestion }, settings))
      check(name, () => expect(run()).toBeGreaterThan(0));

    test("it has a ready party, a dozen spells and something to conserve", () => {
      expect(rules.players(Table.start(rules).state).length).toBeGreaterThan(1);
      expect(new Set(rules.starter.spells.map(({ name }) => name)).size).toBeGreaterThanOrEqual(12);
      expect(settings.conserves).toBeDefined();
    });

    const recording = test.skipIf(inject("skipsRecordings"));
    recording("a playthrough reads as it did", async () => {
      const game = playthrough(rules, { name: "the starter party", opening: {}, seed: "golden", steps: 60 });
      const lines = game.flatMap(({ command, entry }) => [`> ${rules.label(command).join(" › ")}`, ...entry.sentences]);
      await readsAs("playthrough.txt", lines);
    });

    recording("its menus, panels, odds and advice read as they did", () =>
      readsAs("screens.txt", screensOf(rules, settings.openings)),
    );

    recording("setups, commands and questions take what they did", () => readsAs("forms.txt", formsOf(rules)));
  });
}
