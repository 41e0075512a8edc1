import { expect, test, vi } from "vitest";
import { seededRandom } from "../../src/chance/seeded.ts";
import { pickCommand } from "../../src/conformance/playthrough.ts";
import { orThrow } from "../../src/engine/data/refusal.ts";
import { Table } from "../../src/engine/table/table.ts";
import { casterHiding, command, defineRuleSet } from "../../src/kit/index.ts";
import { loadRules } from "../../src/rules/catalogue.ts";
import { open } from "../../src/server/tables/opening.ts";
import { sightOf, toldTo } from "../../src/server/tables/sight.ts";
import released from "../fixtures/released-kit/index.js";
import { eventually, hosting, listenTo, seatsAt } from "./hosting.ts";

const dice = vi.hoisted(() => ({ random: undefined }));
vi.mock("../../src/chance/random.ts", async (original) => ({
  ...(await original()),
  secureRandom: { source: "digital", face: (sides) => dice.random.face(sides) },
}));

const roomy = { callsPerSeat: 100_000 };

test.each(["wfrp2", "wyrd", "reagents", "magic-dice"])("a hidden caster of %s reaches no player", async (id) => {
  dice.random = seededRandom(id);
  const [random, rules] = [seededRandom("choices"), await loadRules(id)];
  const [shown, other] = Table.start(rules).state.casters;
  const setup = { ...rules.starter.setup, casters: [{ ...other, name: "Zzyx" }, shown] };
  const { url } = await hosting(roomy);
  const [host, player] = await seatsAt(url, { rules: id, setup }, [shown.name], ["Zzyx"]);
  await host.configure({ hidden: ["Zzyx"] });
  const [sent, streamed] = [[], listenTo(url, player.card)];
  const rename = { op: "set", path: ["casters", 0, "name"], value: "Zzyx Two" };
  const add = { op: "add", path: ["casters"], value: { ...shown, name: "Newcomer" } };
  const requests = { 10: { type: "correct", corrections: [rename] }, 11: { type: "undo" } };
  requests[20] = { type: "correct", corrections: [rename, add] };
  for (let after = 0; after < 35; after += 1) {
    const [request, command] = [requests[after], pickCommand(random, await host.legal())];
    expect((await (request ? host.ask({ after, request }) : host.play({ after, command }))).status).toBe("done");
    sent.push(await player.sight(), await player.legal(), await player.odds({ type: "act", caster: "Zzy" }));
    sent.push(orThrow(await player.sheet()), orThrow(await player.moves({ odds: after % 10 === 0 })));
  }
  const byPlace = { type: "correct", corrections: [{ ...rename, value: "Mine" }] };
  expect((await player.ask({ after: 35, request: byPlace })).code).toBe("not-allowed");
  const [whole, log] = [await host.log(), await player.log()];
  await eventually(() => expect(streamed().at(-1)).toMatch(/^id: 35\n/));
  expect(JSON.stringify([sent, streamed(), log, await player.export()])).not.toContain("Zzyx");
  const passedOn = await host.spectatorLog();
  expect(passedOn).toHaveLength(35);
  expect(JSON.stringify(passedOn)).not.toContain("Zzyx");
  const secret = whole.filter(({ by }) => by?.startsWith("Zzyx"));
  expect(secret.length).toBeGreaterThan(0);
  expect(secret.flatMap(({ number }) => log[number - 1].rolls)).toEqual([]);
});

test("tables that differ only in a hidden caster give a player the same sheet, labels and odds", async () => {
  const { url } = await hosting();
  const [heinz, ...others] = (await loadRules("wfrp2")).starter.setup.casters;
  const [one, other] = await Promise.all(
    others.slice(0, 2).map(async (caster) => {
      const sharing = { rules: "wfrp2", setup: { casters: [caster, heinz] }, hidden: [caster.name] };
      const [host, player] = await seatsAt(url, sharing, ["Heinz"]);
      return { host: await host.sheet(), sheet: await player.sheet(), moves: await player.moves({ odds: true }) };
    }),
  );
  expect(one.sheet.filter(({ title }) => title.startsWith("Heinz"))).toHaveLength(1);
  expect(one.moves.some(({ odds }) => odds.odds.cast)).toBe(true);
  expect([one.sheet, one.moves]).toEqual([other.sheet, other.moves]);
  expect(one.host).not.toEqual(other.host);
});

test("`hide` and `show` change only whom they name, and take a caster's former names along", async () => {
  const [host, player, own] = await seatsAt((await hosting()).url, { rules: "wfrp2" }, ["Altronia"], ["Horst"]);
  await Promise.all([host.configure({ hide: ["Horst"] }), host.configure({ hide: ["Heinz"] })]);
  dice.random = seededRandom("names");
  await own.play({ after: 0, command: (await own.legal()).find(({ type }) => type === "find") });
  for (const [place, [name, value]] of [
    ["Horst", "Kurt"],
    ["Kurt", "Otto"],
  ].entries()) {
    const corrections = [{ op: "set", path: ["casters", name, "name"], value }];
    await host.ask({ after: place + 1, request: { type: "correct", corrections } });
  }
  const isTold = async (seat) => JSON.stringify(await seat.log()).includes("Horst");
  expect([await isTold(player), await isTold(own)]).toEqual([false, true]);
  expect([(await host.configure({ show: ["Otto"] })).hidden, await isTold(player)]).toEqual([["Heinz"], true]);
  await host.configure({ hide: ["Otto"] });
  expect(await isTold(player)).toBe(false);
  expect((await host.configure({ hidden: ["Horst", "Kurt"] })).hidden).toEqual([]);
});

const usageDie = { ...released, hiding: casterHiding };
const onlooker = { id: "", role: "spectator", name: "", plays: [] };
const opened = (rules, sharing = {}) => open([rules], { rules: rules.id, ...sharing });
const ownCasters = ({ casters }, seat) => ({
  casters: casters.filter(({ name }) => seat === "gm" || seat.plays?.includes(name)),
});

test.each([true, false])(
  "a rule set with secrets and no standIn is played, but not shared (secretive: %s)",
  (secretive) => {
    const rules = defineRuleSet({ ...usageDie, secretive, view: ownCasters });
    const table = Table.start(rules);
    dice.random = seededRandom("alone");
    expect(table.play(table.legal({ plays: ["Odo"] })[0]).status).toBe("done");
    for (const sharing of [{ rules: rules.id }, { file: table.toJSON() }])
      expect(open([rules], sharing)).toMatchObject({
        code: "cannot-be-shared",
        message: expect.stringContaining('has no "standIn"'),
      });
  },
);

test("a secret that first comes up in play is never sent", () => {
  const view = (state, seat) => (seat === "gm" || state.casters[0].die ? state : { casters: [] });
  const { hosted } = opened(defineRuleSet({ ...usageDie, view }));
  hosted.table.correct([{ op: "set", path: ["casters", 0, "die"], value: null }]);
  expect(() => sightOf(hosted, onlooker)).toThrow('no "standIn"');
});

test("a stored table tells nothing once its module has lost what kept its secrets", () => {
  const { terms, table } = opened(usageDie, { hidden: ["Odo"] }).hosted;
  dice.random = seededRandom("lost");
  table.play(table.legal({ plays: ["Odo"] })[0]);
  const under = (changes) => ({ terms, table: Table.load({ ...usageDie, ...changes }, table.toJSON()) });
  expect(() => sightOf(under({ secretive: true }), onlooker)).toThrow('no "standIn"');
  expect(() => sightOf(under({ hiding: undefined }), onlooker)).toThrow('no "hiding"');
  expect(() => toldTo(under({ hiding: undefined }), onlooker, 0)).toThrow('no "hiding"');
});

test("a module's casters can be hidden, unless it has no hiding that works", () => {
  const { hosted } = opened(usageDie, { hidden: ["odo"] });
  expect(sightOf(hosted, onlooker).known.state.casters.map(({ name }) => name)).toEqual(["Nessa"]);
  const without = { ...usageDie, hiding: undefined };
  expect(opened(without).reply.role).toBe("host");
  for (const sharing of [{ hidden: ["Odo"] }, { hidesNew: true }])
    expect(opened(without, sharing).message).toContain('it has no "hiding"');
  const teams = { ...usageDie, players: () => ["Red", "Blue"] };
  expect(opened(teams, { hidden: ["Red"] }).message).toContain("leaves Red at the table");
});

test("the rolls of an unfinished command for the whole table may be a hidden caster's, and are not told", () => {
  const rules = {
    ...usageDie,
    schemas: { ...usageDie.schemas, command: command("dawn", {}) },
    label: () => ["Dawn"],
    apply(state, _, chance) {
      for (const { name } of state.casters.toReversed()) chance.roll({ label: name, count: 1, sides: 6 });
      return { state, events: [] };
    },
  };
  const { hosted } = opened(rules, { hidden: ["Odo"] });
  hosted.table.play({ type: "dawn" }, { rolls: [4] });
  expect(sightOf(hosted, onlooker).unfinished).toEqual({ by: null, rolls: [] });
  hosted.table.undo();
  expect(toldTo(hosted, onlooker, 0)).toMatchObject([{ sentences: ["Something happens out of sight."], rolls: [] }]);
  expect(hosted.table.log("spectator")[0].sentences).toEqual(['"Dawn" is abandoned after Odo (4).']);
});

test("a hidden caster's items, conditions and notes stay hidden, as they are used and as they run out", async () => {
  dice.random = seededRandom("belongings");
  const { url } = await hosting();
  const [heinz] = (await loadRules("wfrp2")).starter.setup.casters;
  const items = [{ name: "Qqwand", modifier: 2, uses: 2, daily: true }];
  const casters = [{ ...heinz, name: "Villain", fortunePoints: 0, items, notes: "Qqnote" }, heinz];
  const [host, player] = await seatsAt(url, { rules: "wfrp2", setup: { casters }, hidden: ["Villain"] }, ["Heinz"]);
  const [sent, streamed] = [[], listenTo(url, player.card)];
  const commands = [
    { type: "add-condition", caster: "Villain", name: "Qqhex", text: "Qqtext", minutes: 1 },
    { type: "add-condition", caster: "Villain", name: "Qqruling", modifier: 1, nextRoll: true },
    { type: "cast", caster: "Villain", spell: "Earth Gate", dice: 1, using: ["Qqwand"], modifier: 1, reason: "Qqwhy" },
    { type: "roll", caster: "Villain", dice: "d6", reason: "Qqdamage" },
    { type: "pass-time", minutes: 1 },
    { type: "rest-all" },
  ];
  for (const [after, command] of commands.entries()) {
    expect((await host.play({ after, command })).status).toBe("done");
    sent.push(await player.sight(), await player.legal(), await player.sheet());
  }
  await eventually(() => expect(streamed().at(-1)).toMatch(/^id: 6\n/));
  const told = (await host.log()).flatMap(({ sentences }) => sentences);
  expect(told).toEqual(expect.arrayContaining(["Villain's Qqhex runs out.", "Villain's Qqwand has 2 uses again."]));
  expect(JSON.stringify([sent, streamed(), await player.log(), await player.export()])).not.toMatch(
    /Qq[a-z]{3}|Villain/,
  );
});
