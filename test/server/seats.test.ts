import { expect, test } from "vitest";
import { Table } from "../../src/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { duelOf } from "../rules/battle-magic/duel.ts";
import { cast, hosting, seatsAt } from "./hosting.ts";

const [undo, redo] = [{ type: "undo" }, { type: "redo" }];
const correcting = (...corrections) => ({ type: "correct", corrections });
const adding = (name) => correcting({ op: "add", path: ["casters"], value: { name, magic: 1 } });
const removing = (name) => correcting({ op: "remove", path: ["casters", name] });
const renaming = (name, value) => correcting({ op: "set", path: ["casters", name, "name"], value });
const houseRules = { type: "house-rules", houseRules: { equalNeeds: 3 } };

const party = async (settings, ...lists) => seatsAt((await hosting()).url, { rules: "wfrp2", ...settings }, ...lists);
const duel = async (settings, ...lists) =>
  seatsAt((await hosting()).url, { file: duelOf().toJSON(), ...settings }, ...lists);
const ask = async (seat, request) => seat.ask({ after: (await seat.sight()).length, request });
const answer = async (seat, request, agrees) => seat.answer({ after: (await seat.sight()).length, request, agrees });
const shown = async (seat) => (await seat.sight()).known.state.casters.map(({ name }) => name);

test("a change that does not fit the roll is refused, and the host is not asked", async () => {
  const [host, heinz] = await party({ enteredDice: true }, ["Heinz"]);
  await heinz.play({ after: 0, command: cast, rolls: [[5, 7]] });
  expect((await ask(heinz, { type: "amend", command: { ...cast, dice: 1 } })).code).toBe("different-rolls");
  expect((await host.sight()).requests).toEqual([]);
  expect((await ask(heinz, { type: "amend", command: { ...cast, ingredient: true } })).status).toBe("asked");
});

test("a request says what it would do, and does not put it down to the GM", async () => {
  const [host, heinz] = await party({ enteredDice: true }, ["Heinz"]);
  await heinz.play({ after: 0, command: cast, rolls: [[5, 7]] });
  await ask(heinz, renaming("Horst", "Hans"));
  await ask(heinz, { type: "amend", command: { ...cast, ingredient: true } });
  expect((await host.sight()).requests.map(({ sentences }) => sentences[1])).toEqual([
    "It renames Horst to Hans.",
    expect.stringMatching(/^It would be "Heinz, Cast Earth Gate, 2 dice/),
  ]);
});

test("an undo that would rename a side is refused, and nobody is asked", async () => {
  const table = Table.start(battleMagic);
  table.correct([{ op: "set", path: ["sides", 0, "name"], value: "Green" }]);
  const [, green] = await duel({ file: table.toJSON() }, ["Green"]);
  expect((await ask(green, undo)).message).toBe("A side keeps its name at a shared table.");
});

test("abandoning a roll is asked for as that, with the dice for those who may see them", async () => {
  const [host, heinz, other] = await party({ enteredDice: true, hidden: ["Heinz"] }, ["Heinz"], ["Horst"]);
  expect((await heinz.play({ after: 0, command: cast, rolls: [[4, 4]] })).status).toBe("wanted");
  for (const seat of [heinz, other]) await ask(seat, undo);
  const abandoned = expect.stringMatching(/Earth Gate.* is abandoned after .*\(4, 4\)/);
  expect((await host.sight()).request).toMatchObject({
    type: "undo",
    sentences: ["Heinz asks to abandon a roll.", abandoned],
  });
  expect(JSON.stringify((await other.sight()).requests)).not.toMatch(/Heinz|Earth Gate/);
  await answer(host, 1, false);
  await answer(host, 2, true);
  expect((await heinz.sight()).outcomes[0].sentences).toEqual(["You asked to abandon a roll.", abandoned]);
});

test("a request waits for a side only while somebody holds it", async () => {
  const [host, red] = await duel({}, ["Red"]);
  const awaited = async () => (await host.sight()).requests.map(({ awaits }) => awaits);
  await ask(red, houseRules);
  expect(await awaited()).toEqual([[null]]);
  const blue = await host.invite({ role: "player", plays: ["Blue"] });
  await answer(host, 1, true);
  expect(await awaited()).toEqual([["Blue"]]);
  await host.revoke(blue.id);
  expect((await red.sight()).outcomes).toMatchObject([{ reason: "It was waiting for Blue, whose seat was revoked." }]);
  await ask(red, houseRules);
  expect((await answer(host, 2, true)).status).toBe("done");
});

test("when new casters start hidden, a player's does not, even after an undo and a redo", async () => {
  const [host, heinz] = await party({ hidesNew: true }, ["Heinz"]);
  await ask(heinz, adding("Karl"));
  await answer(host, 1, true);
  expect(await shown(heinz)).toContain("Karl");
  for (const request of [undo, redo, adding("Lurker"), undo, redo]) await ask(host, request);
  expect([(await shown(heinz)).at(-1), (await host.sight()).settings.hidden]).toEqual(["Karl", ["Lurker"]]);
});

test.each([adding("horst"), renaming("Heinz", "Horst")])("%j waits until that former name is shown", async (edit) => {
  const [host, heinz] = await party({ hidden: ["Horst"] }, ["Heinz"]);
  await ask(host, removing("Horst"));
  expect((await ask(heinz, edit)).status).toBe("asked");
  expect((await answer(host, 1, true)).message).toContain("a former name that is still hidden");
  await host.configure({ show: ["Horst"] });
  expect((await answer(host, 1, true)).status).toBe("done");
});

test("a seat is named after the casters that it plays now, unless it was given a name", async () => {
  const [host, seat] = await party({}, ["Heinz"]);
  const named = await host.invite({ role: "player", name: "Ann", plays: ["Heinz"] });
  const names = [];
  const look = async () => names.push((await host.sight()).seats.map(({ name }) => name).join(" / "));
  for (const { id } of [seat.card, named]) await host.reseat(id, { plays: ["Altronia", "Horst"] });
  await look();
  for (const request of [renaming("Horst", "Kurt"), removing("Altronia"), removing("Kurt"), undo, undo]) {
    await ask(host, request);
    await look();
  }
  const expected = ["Altronia and Horst", "Altronia and Kurt", "Kurt", "A player", "Kurt", "Altronia and Kurt"];
  expect(names).toEqual(expected.map((name) => `The host / ${name} / Ann`));
});

test("a seat of several casters asks in the plural", async () => {
  const [host, seat] = await party({}, ["Heinz", "Altronia", "Horst"]);
  await ask(seat, adding("Karl"));
  expect((await host.sight()).request.sentences[0]).toBe("Heinz, Altronia and Horst ask to make a correction.");
});
