import { expect, test } from "vitest";
import { cast as casting, duelOf } from "../rules/battle-magic/duel.ts";
import { finding, hosting, seatsAt } from "./hosting.ts";

const undo = { type: "undo" };
const correcting = (...corrections) => ({ type: "correct", corrections });

const games = {
  party: { sharing: { rules: "wfrp2" }, plays: [["Heinz"], ["Altronia"]], command: finding },
  duel: { sharing: { file: duelOf().toJSON() }, plays: [["Red"], ["Blue"]], command: casting("Spark") },
};

async function begun({ sharing, plays, command }) {
  const [host, asker, other] = await seatsAt((await hosting()).url, sharing, ...plays);
  await asker.play({ after: 0, command });
  return { host, asker, other };
}

test.each([
  ["party", { type: "amend", command: { ...finding, count: 3 } }],
  ["party", correcting({ op: "set", path: ["casters", "Heinz", "magic"], value: 4 })],
  ["party", { type: "house-rules", houseRules: {} }],
  ["duel", { type: "amend", command: casting("Storm") }],
  ["duel", correcting({ op: "set", path: ["sides", 0, "hand", "power"], value: 9 })],
  ["duel", { type: "house-rules", houseRules: { equalNeeds: 3 } }],
])("in a %s, %j waits for everyone who has a say", async (game, request) => {
  const { host, asker, other } = await begun(games[game]);
  const parties = game === "duel" ? [other, host] : [host];
  const answer = (seat, number, agrees) => seat.answer({ after: 1, request: number, agrees });
  for (const [index, party] of parties.entries()) {
    const number = (await asker.ask({ after: 1, request })).request;
    expect([number, (await answer(party, number, false)).status]).toEqual([index + 1, "declined"]);
    expect((await answer(party, number, true)).code).toBe("no-such-request");
  }
  const number = (await asker.ask({ after: 1, request })).request;
  for (const seat of [asker, other].filter((one) => !parties.includes(one)))
    expect((await answer(seat, number, true)).code).toBe("not-allowed");
  for (const party of parties) {
    expect((await host.sight()).length).toBe(1);
    await answer(party, number, true);
  }
  const kinds = { amend: ["undo", "command"], correct: ["correction"], "house-rules": ["house-rules"] };
  expect((await host.log(1)).map(({ kind }) => kind)).toEqual(kinds[request.type]);
  expect(await asker.sight()).toMatchObject({ request: null, granted: number });
});

test.each([
  [undo, 1],
  [{ type: "house-rules", houseRules: {} }, null],
])("when the host too asks for %j, the request that is granted is %s", async (request, granted) => {
  const { host, asker } = await begun(games.party);
  for (const seat of [asker, host]) await seat.ask({ after: 1, request });
  expect(await asker.sight()).toMatchObject({ length: 2, request: null, granted });
});

test("another seat's open request is replaced only by the host, or once it is declined", async () => {
  const { host, asker, other } = await begun(games.duel);
  const ask = async (seat) => {
    const { request, code } = await seat.ask({ after: 1, request: { type: "house-rules", houseRules: {} } });
    return request ?? code;
  };
  expect([await ask(asker), await ask(other), await ask(asker)]).toEqual([1, "request-open", 2]);
  await other.answer({ after: 1, request: 2, agrees: false });
  expect([await ask(other), await ask(host)]).toEqual([3, 4]);
});

test("when new casters start hidden, an undo brings a caster back as they were", async () => {
  const [host, player] = await seatsAt((await hosting()).url, { rules: "wfrp2", hidesNew: true }, ["Altronia"]);
  const shown = async () => (await player.sight()).known.state.casters.map(({ name }) => name);
  const [before, [model]] = [await shown(), (await host.sight()).known.state.casters];
  const removing = (name) => correcting({ op: "remove", path: ["casters", name] });
  const adding = correcting({ op: "add", path: ["casters"], value: { ...model, name: "Lurker" } });
  for (const [after, request] of [adding, removing("Lurker"), undo, removing("Heinz"), undo].entries())
    expect((await host.ask({ after, request })).status).toBe("done");
  expect([await shown(), (await host.sight()).settings.hidden]).toEqual([before, ["Lurker"]]);
});
