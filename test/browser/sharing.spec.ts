import { orThrow, Table } from "../../dist/index.js";
import { wyrd } from "../../dist/rules/wyrd/index.js";
import {
  button,
  enter,
  expect,
  expectAccessible,
  exportedFile,
  importFile,
  latest,
  openSetup,
  pick,
  startTable,
  switchToRealDice,
  tap,
  toggle,
} from "./app.ts";
import { connection, shared, tapAll, test, told } from "./devices.ts";

const hand = (page, side) => page.getByRole("list", { name: `${side}'s hand` }).getByRole("listitem");

/** A switch that moves once the server has answered. */
async function switchOn(page, name) {
  await toggle(page, name);
  await expect(page.getByRole("checkbox", { name })).toBeChecked();
}

async function takeLink(page) {
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await tap(page, "Close");
  return link;
}

async function exported(page) {
  await tap(page, "Table menu");
  const file = await exportedFile(page, "Export");
  await tap(page, "Close");
  return file;
}

test("a duel on two devices, watched from a third, outlasts a reload and a restart", async ({ device, server }) => {
  const red = await device();
  const wizard = (name, spell) => [{ name, level: 2, spells: [{ name: spell, cost: 1 }] }];
  const sides = [
    { name: "Red", hand: { power: 2, escape: 1 }, wizards: wizard("Corvin", "Flame Lance") },
    { name: "Blue", hand: { dispel: 1, power: 1, rebound: 1 }, wizards: wizard("Morwen", "Eel Lash") },
  ];
  await openSetup(red, { rules: "battle-magic", setup: { sides } });
  await tapAll(red, "Table menu", "Share");
  await pick(red, "Red");
  await expectAccessible(red);
  await tapAll(red, "Share this table", /^Invite$/, "Invite Blue");
  await told(red, "--host");
  await expectAccessible(red);
  const blueLink = await takeLink(red);
  await tap(red, "Invite spectators");
  const watcher = await device(await takeLink(red));
  await tap(red, "Close");

  const blue = await device(blueLink);
  await expect(hand(blue, "Blue")).toHaveCount(3);
  await expect(blue.getByRole("heading", { name: "Waiting for Red" })).toBeVisible();
  expect(blue.url()).not.toContain(blueLink.split("/").at(-1));
  await expectAccessible(blue);
  await red.goto(blueLink);
  await told(red, "no longer opens a seat");
  await red.goBack();
  await blue.goto(blueLink);
  await expect(connection(blue)).toHaveText("Connected");

  await tap(red, "Roll the winds");
  await enter(red, "Winds of magic", 1, 1);
  await expect(hand(red, "Red")).toHaveCount(4);
  await tap(red, "Cast with 1 Power");
  await expect(blue.getByRole("heading", { name: "Counter Flame Lance?" })).toBeVisible();
  await tap(red, "Undo");
  await told(red, "Waiting for Blue to agree");
  await expect(button(watcher, /Agree|Undo|Edit/)).toHaveCount(0);
  await tap(blue, "Agree");
  await expect(latest(watcher)).toContainText("Step 2 is undone");
  await expectAccessible(watcher);
  await tap(red, "Cast with 1 Power");

  await blue.reload();
  await blue.getByRole("checkbox", { name: "Power", exact: true }).first().click();
  await server.stop();
  await expect(connection(blue)).toContainText("Not connected");
  await tap(blue, "Play Dispel + 1 Power");
  await told(blue, "The server did not answer");
  await server.start();
  for (const page of [red, blue, watcher]) {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(connection(page)).toHaveText("Connected");
  }
  await tap(blue, "Play Dispel + 1 Power");
  await tap(red, "Roll as it stands");
  await enter(red, "Dispel", 1);
  await expect(latest(watcher)).toContainText("Corvin's Flame Lance takes effect.");
  await tapAll(red, "End the phase", /^Keep (nothing|\d)/);
  await tap(blue, /^Keep (nothing|\d)/);
  await expect(button(blue, "Roll the winds")).toBeVisible();
  for (const secret of [hand(red, "Blue"), hand(blue, "Red")]) await expect(secret).toHaveCount(0);
  await expect(watcher.getByRole("list", { name: "'s hand" })).toHaveCount(0);
  expect((await exported(red)).format).toBe("spellwright-transcript");

  await tapAll(blue, "Table menu", "End and reveal", "Ask to reveal");
  await tap(red, "Agree");
  await tap(watcher, "Verify");
  await told(watcher, "Verified");
  await expect(watcher.getByRole("heading", { name: "'s hand" })).toHaveCount(2);
  await expectAccessible(watcher);
  expect((await exported(blue)).start.state.sides[0].hand.escape).toBe(1);
});

test("a GM and two players, with a hidden caster, real dice, requests and a revoked link", async ({ device }) => {
  const gm = await device();
  await startTable(gm, "The Casting Roll");
  await tapAll(gm, "Table menu", "Share", "Share this table", /^Invite$/);
  await switchOn(gm, "Horst");
  await switchOn(gm, "Allow real dice");
  const invite = async (caster) => {
    await tap(gm, "Invite a player");
    await toggle(gm, caster);
    await tap(gm, "Make the link");
    return device(await takeLink(gm));
  };
  const [heinz, altronia] = [await invite("Heinz"), await invite("Altronia")];
  await expect(gm.getByRole("list", { name: "Seats" }).getByRole("listitem")).toHaveCount(3);
  await expectAccessible(gm);
  await tap(gm, "Close");

  await expect(altronia.getByRole("radio", { name: "Altronia" })).toBeChecked();
  await button(altronia, "Start combat").click({ force: true });
  await told(altronia, "That is for the host to do.");
  await pick(altronia, "Heinz");
  await expect(altronia.getByText("Heinz is not yours to play")).toBeVisible();
  await expect(button(altronia, /dice|Edit/)).toHaveCount(0);
  await pick(altronia, "Altronia");

  await switchToRealDice(heinz);
  await toggle(heinz, "An iron key");
  await tap(heinz, "2 dice");
  await enter(heinz, "Casting Roll", 7);
  await pick(gm, "Horst hidden");
  await tap(gm, "1 die");
  await expect(latest(altronia)).toContainText("Something happens out of sight.");
  expect(await altronia.locator("body").innerHTML()).not.toContain("Horst");
  await tap(altronia, "Table menu");
  await altronia.getByRole("link", { name: "Printable card" }).click();
  await expect(altronia.getByRole("article")).toContainText(/^Altronia.*Fiery Blast.*22\.0%/);
  expect(await altronia.locator("body").innerHTML()).not.toContain("Horst");
  await altronia.getByRole("link", { name: "Back to the table" }).click();
  await enter(heinz, "Casting Roll", 5);
  await expect(latest(gm)).toContainText(/entered.*Heinz casts Earth Gate/s);
  await expect(heinz.getByText("(1 left)")).toBeVisible();

  await tap(heinz, "Undo");
  await told(gm, "Heinz asks to undo the last step.");
  await expectAccessible(gm);
  await tap(gm, "Decline");
  await told(heinz, "declined");
  await tapAll(heinz, "Undo", "Withdraw");
  await expect(button(gm, "Agree")).toHaveCount(0);
  await tap(heinz, "Undo");
  await tap(gm, "Agree");
  await expect(heinz.getByText("(2 left)")).toBeVisible();

  await tap(altronia, "Edit Altronia");
  await altronia.getByLabel("Magic", { exact: true }).fill("4");
  await tap(altronia, "Save");
  await expect(latest(gm)).toContainText("Altronia's player sets Altronia's magic to 4.");
  // Or else its halves would be stamped a minute apart, as two taps.
  await altronia.evaluate("window.stamp = performance.now() * 1000");
  await button(altronia, "4 dice").dblclick({ delay: 60 });
  await altronia.evaluate("delete window.stamp");
  await expect(latest(gm).locator(".number")).toHaveText("5");

  await tapAll(gm, "Table menu", "Seats and settings");
  await toggle(gm, "Players edit their own casters");
  await expect(gm.getByRole("checkbox", { name: "Players edit their own casters" })).not.toBeChecked();
  await tap(altronia, "Edit Altronia");
  await altronia.getByLabel("Magic", { exact: true }).fill("3");
  await tap(altronia, "Save");
  await told(altronia, "has been asked for");
  await tapAll(gm, "Revoke the link of Altronia", /^Revoke$/);
  await told(altronia, "no longer opens a seat");
  await expectAccessible(altronia);
  await tapAll(gm, "Close", "Copy to this device");
  await expect(gm.getByRole("heading", { level: 1 })).toHaveText("The Casting Roll (copy)");
  await expect(latest(gm).locator(".number")).toHaveText("5");
  await gm.goto("./#/");
  await expect(gm.getByRole("link", { name: "(before sharing)" })).toContainText("0 steps");
  await expectAccessible(gm);
  await gm.getByRole("link", { name: "You are the host" }).click();
  await tapAll(gm, "Table menu", "Seats and settings", "Remove the table", /^Remove$/);
  await told(heinz, "may have removed it");
});

test("a late step keeps its choices, a step can be changed, and a long log is fetched as it is read", async ({
  device,
}) => {
  const host = await device();
  const table = Table.start(wyrd);
  while (table.length < 300) orThrow(table.play({ type: "pass-time", minutes: 1 }));
  await host.goto("./");
  await importFile(host, "Long.table.json", JSON.stringify(table));
  await tapAll(host, "Table menu", "Share", "Share this table", /^Invite$/, "Your link");
  const other = await device(await takeLink(host));
  await tap(host, "Close");
  await toggle(host, "In haste");
  await host.route(
    "**/commands",
    async (route) => {
      await tap(other, "Pass 1 minute");
      await expect(latest(other).locator(".number")).toHaveText("301");
      await route.continue();
    },
    { times: 1 },
  );
  await tap(host, /^Cast in haste/);
  await told(host, "Someone else took a step first");
  await expect(latest(host).locator(".number")).toHaveText("301");
  await tap(host, /^Cast in haste/);
  await expect(host.getByRole("checkbox", { name: "In haste" })).not.toBeChecked();

  await tap(host, "Change, same roll");
  await expect(host.getByRole("checkbox", { name: "In haste" })).toBeChecked();
  await tap(host, /^Cast and sustain/);
  await expect(latest(other).locator(".number")).toHaveText("304");
  await tapAll(other, "Log", "Show earlier steps");
  await expect(other.locator(".entries li")).toHaveCount(240);
  await tap(other, "Show earlier steps");
  await expect(other.locator(".entries .number")).toHaveText(Array.from({ length: 304 }, (_, n) => `${304 - n}`));
});

test("two requests wait side by side, and one that lapses while its asker is away is reported", async ({
  device,
  server,
}) => {
  const host = await shared(server, { rules: "wfrp2" });
  const [gm, heinz] = [await device(host.link), await device((await host.invite("Heinz")).link)];
  await tap(heinz, "Edit Heinz");
  await heinz.getByLabel("Magic", { exact: true }).fill("4");
  await tapAll(heinz, "Save", "Done", "2 dice");
  await expect(latest(heinz).locator(".number")).toHaveText("1");
  await tap(heinz, "Undo");
  await expect(button(gm, "Agree")).toHaveCount(2);
  await expectAccessible(gm);
  await heinz.getByRole("link", { name: "All tables" }).click();
  await button(gm, "Agree").first().click();
  await expect(button(gm, "Agree")).toHaveCount(0);
  await heinz.getByRole("link", { name: "You play Heinz" }).click();
  await told(heinz, "Your request lapsed. Another step was taken first. You asked to undo the last step.");
  await expect(button(heinz, "4 dice")).toBeVisible();
  await expectAccessible(heinz);
  await tap(heinz, "Dismiss");
  await expect(heinz.getByRole("region", { name: "Requests" })).toHaveCount(0);
});
