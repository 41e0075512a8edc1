import { expect, latest, tap, toggle } from "./app.ts";
import { connection, shared, tapAll, test, told } from "./devices.ts";

/** Holds back the calls that match, until the function that this gives is called. */
async function holdBack(page, url, method) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, async (route) => {
    if (route.request().method() === method) await released;
    await route.continue();
  });
  return release;
}

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

test("on a slow line both Hidden switches hold, and a seat's sheet undoes no change made meanwhile", async ({
  device,
  server,
}) => {
  const host = await shared(server, { rules: "wfrp2" });
  const [{ card }, gm] = [await host.invite("Heinz"), await device(host.link)];
  await tapAll(gm, "Table menu", "Seats and settings");
  const release = await holdBack(gm, "**/tables/*", "PATCH");
  for (const name of ["Horst", "Altronia"]) await toggle(gm, name);
  await expect(gm.getByText("Waiting for the server…")).toBeVisible();
  release();
  for (const name of ["Horst", "Altronia"]) await expect(gm.getByRole("checkbox", { name })).toBeChecked();

  await host.seat.ask({
    after: 0,
    request: { type: "correct", corrections: [{ op: "remove", path: ["casters", "Horst"] }] },
  });
  await gm.getByRole("group", { name: "Former names" }).getByRole("checkbox").click();
  await expect.poll(async () => (await host.seat.sight()).settings.hidden).toEqual(["Altronia"]);

  await tap(gm, "Change the seat of Heinz");
  await host.seat.reseat(card.id, { plays: ["Heinz", "Altronia"] });
  await gm.getByLabel("Player's name").fill("Ann");
  await gm.keyboard.press("Enter");
  await expect(gm.getByRole("list", { name: "Seats" })).toContainText("Ann Plays Heinz and Altronia");

  await gm.getByLabel("Name of the table").fill("Friday");
  await gm.keyboard.press("Enter");
  await expect.poll(async () => (await host.seat.sight()).settings.name).toBe("Friday");
});

for (const lost of ["call", "reply"])
  test(`joining a duel outlasts a lost ${lost}, and an old tab cannot forget a newer key`, async ({
    device,
    server,
  }) => {
    const host = await shared(server, { rules: "battle-magic" });
    const guest = await host.invite((await host.seat.sight()).known.state.sides[1].name);
    const old = await device();
    const lose = async (route) => {
      if (lost === "reply") await route.fetch();
      await route.abort();
    };
    await old.route("**/token", lose, { times: 1 });
    await old.goto(guest.link);
    await told(old, "did not answer");
    if (lost === "reply") await tap(old, "Try again");
    else await old.goto(`./#/shared/${guest.card.table}.${guest.card.id}`);
    await expect(connection(old)).toHaveText("Connected");
    expect((await guest.seat.sight()).code).toBe("bad-token");

    const fresh = await old.context().newPage();
    await fresh.goto(host.seated(await host.seat.reissue(guest.card.id)).link);
    await expect(connection(fresh)).toHaveText("Connected");
    await tapAll(old, "Take it off my list", /^Leave$/);
    await old.getByRole("link", { name: "You play" }).click();
    await expect(connection(old)).toHaveText("Connected");
  });

test("a duel's link that is opened in two tabs at once seats both", async ({ device, server }) => {
  const host = await shared(server, { rules: "battle-magic" });
  const guest = await host.invite((await host.seat.sight()).known.state.sides[1].name);
  const slow = await device();
  // It has found no key on this device, and is fetching the rules, while the other tab joins.
  const sighting = slow.waitForRequest(`**/tables/${guest.card.table}`);
  const releaseSight = await holdBack(slow, `**/tables/${guest.card.table}`, "GET");
  await slow.goto(guest.link);
  await sighting;
  const releaseRules = await holdBack(slow, "**/*.js", "GET");
  const fetching = slow.waitForRequest("**/*.js");
  releaseSight();
  await fetching;
  const quick = await slow.context().newPage();
  await quick.goto(guest.link);
  await expect(connection(quick)).toHaveText("Connected");
  releaseRules();
  await expect(connection(slow)).toHaveText("Connected");
  await quick.reload();
  await expect(connection(quick)).toHaveText("Connected");
});

test("a device outlasts a frozen server and one on the wrong data, and asks before it forgets the host's key", async ({
  device,
  server,
}) => {
  const gm = await device((await shared(server, { rules: "wfrp2" })).link);
  await expect(connection(gm)).toHaveText("Connected");
  server.signal("SIGSTOP");
  await expect(connection(gm)).toContainText("Not connected");
  server.signal("SIGCONT");
  await server.stop();
  await server.start("other");
  await tap(gm, "Take it off my list");
  await expect(gm.getByRole("dialog")).toContainText("nobody will be able to host the table again");
  await tap(gm, "Stay");
  await server.stop();
  await server.start();
  await expect(connection(gm)).toHaveText("Connected");
});

test("a hidden tab holds no stream and catches up, and no tap gets past a step in flight", async ({
  device,
  server,
}) => {
  const host = await shared(server, { rules: "wfrp2" });
  const gm = await device(host.link);
  await expect(connection(gm)).toHaveText("Connected");
  await Promise.all([gm.waitForEvent("requestfailed", (call) => call.url().includes("/stream")), setHidden(gm, true)]);
  await host.seat.play({ after: 0, command: { type: "find", caster: "Heinz", ingredient: "An iron key" } });
  await expect(latest(gm)).toHaveCount(0);
  await setHidden(gm, false);
  await expect(latest(gm).locator(".number")).toHaveText("1");

  const delay = async (route) => {
    const response = await route.fetch();
    await expect(latest(gm).locator(".number")).toHaveText("2");
    await expect(connection(gm)).toHaveText("Sending…");
    await tap(gm, "Undo");
    await told(gm, "so this one was not taken");
    await route.fulfill({ response });
  };
  await gm.route("**/commands", delay, { times: 1 });
  await Promise.all([gm.waitForResponse("**/commands"), tap(gm, "2 dice")]);
  await expect(connection(gm)).toHaveText("Connected");
  expect((await host.seat.sight()).length).toBe(2);
});
