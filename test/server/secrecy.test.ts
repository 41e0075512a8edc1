import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../src/chance/seeded.ts";
import { pickCommand } from "../../src/conformance/playthrough.ts";
import { Table } from "../../src/engine/table.ts";
import { loadRules } from "../../src/rules/catalogue.ts";
import { wizard } from "../rules/battle-magic/duel.ts";
import { hosting, seatsAt } from "./hosting.ts";

const dice = vi.hoisted(() => ({ random: undefined }));
vi.mock("../../src/chance/random.ts", async (original) => ({
  ...(await original()),
  secureRandom: { source: "digital", face: (sides) => dice.random.face(sides) },
}));

const roomy = { callsPerSeat: 100_000 };

/** All that Red, who is the host, a spectator and Blue are sent. Blue never plays the card that differs. */
async function duel(url, hand, seed) {
  dice.random = seededRandom(seed);
  const random = seededRandom(`choices ${seed}`);
  const sides = [
    { name: "Red", wizards: [wizard("Ada", 2)], hand: { power: 7 } },
    { name: "Blue", wizards: [wizard("Bea", 2)], hand: { power: 2, dispel: 2, ...hand } },
  ];
  const sharing = { rules: "battle-magic", plays: ["Red"], setup: { sides, step: { type: "cast" } } };
  const [red, watcher, blue] = await seatsAt(url, sharing, [], ["Blue"]);
  const seats = [red, watcher, blue];
  const [sent, streamed] = [seats.map(() => []), seats.map(() => [])];
  const watches = seats.map((seat, place) => seat.watch({ onNews: (news) => streamed[place].push(news) }));
  onTestFinished(() => watches.map((watch) => watch.stop()));
  for (let after = 0; ; after += 1) {
    await vi.waitFor(() => expect(streamed.map(({ length }) => length)).toEqual(seats.map(() => after + 1)), {
      interval: 2,
      timeout: 20_000,
    });
    const { waitingFor, view } = await red.sight();
    const mover = waitingFor === "Red" ? red : blue;
    const moves = (await mover.legal()).filter(({ side, card, cards }) => side && !(card in hand) && !cards?.length);
    const command = pickCommand(
      random,
      moves.filter(({ type }) => type !== "stop" || after > 6 || moves.length === 1),
    );
    const probe = { type: "counter", side: "Blue", card: "rebound" };
    for (const [place, seat] of [red, watcher].entries()) {
      sent[place].push(await seat.sight(), await seat.log(), await seat.legal(), await seat.export());
      sent[place].push(await seat.odds(command), await seat.odds(probe), await seat.play({ after, command: probe }));
    }
    if (view.step.type === "winds" || after > 20) break;
    const reply = await mover.play({ after, command });
    expect(reply.status).toBe("done");
    sent[seats.indexOf(mover)].push(reply);
  }
  const plain = (json) => seats.reduce((text, { card }) => text.replaceAll(card.id, "id"), JSON.stringify(json));
  return seats.map((_, place) => plain([sent[place], streamed[place]]));
}

test("two duels that differ in one hand look the same to the others, and not to its holder", async () => {
  const { url } = await hosting(roomy);
  for (const seed of [1, 2]) {
    const [one, other] = [await duel(url, { rebound: 1 }, seed), await duel(url, { "destroy-spell": 1 }, seed)];
    expect(one.map((text, place) => text === other[place])).toEqual([true, true, false]);
  }
});

test.each(["wfrp2", "wyrd", "reagents", "magic-dice"])("a hidden caster of %s reaches no player", async (id) => {
  dice.random = seededRandom(id);
  const [random, rules] = [seededRandom("choices"), await loadRules(id)];
  const [shown, other] = Table.start(rules).state.casters;
  const setup = { ...rules.starter.setup, casters: [{ ...other, name: "Zzyx" }, shown] };
  const [host, player] = await seatsAt((await hosting(roomy)).url, { rules: id, setup }, [shown.name], ["Zzyx"]);
  await host.configure({ hidden: ["Zzyx"] });
  const sent = [];
  const rename = { op: "set", path: ["casters", 0, "name"], value: "Zzyx Two" };
  const add = { op: "add", path: ["casters"], value: { ...shown, name: "Newcomer" } };
  const requests = { 10: { type: "correct", corrections: [rename] }, 11: { type: "undo" } };
  requests[20] = { type: "correct", corrections: [rename, add] };
  for (let after = 0; after < 35; after += 1) {
    const [request, command] = [requests[after], pickCommand(random, await host.legal())];
    expect((await (request ? host.ask({ after, request }) : host.play({ after, command }))).status).toBe("done");
    sent.push(await player.sight(), await player.legal(), await player.odds({ type: "act", caster: "Zzy" }));
  }
  const byPlace = { type: "correct", corrections: [{ ...rename, value: "Mine" }] };
  expect((await player.ask({ after: 35, request: byPlace })).code).toBe("not-allowed");
  const [whole, log] = [await host.log(), await player.log()];
  expect(JSON.stringify([sent, log, await player.export()])).not.toContain("Zzyx");
  const secret = whole.filter(({ by }) => by?.startsWith("Zzyx"));
  expect(secret.length).toBeGreaterThan(0);
  expect(secret.flatMap(({ number }) => log[number - 1].rolls)).toEqual([]);
});
