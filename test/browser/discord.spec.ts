import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RemoteSeat, share } from "../../dist/client/index.js";
import { orThrow } from "../../dist/index.js";
import { bareTest, expect, expectAccessible, exported, latest, serve, startTable, tap } from "./app.ts";

const TOKEN = "s3cret-t0ken";
const ADDRESS = `https://discord.com/api/webhooks/123/${TOKEN}`;
const CORS = { "Access-Control-Allow-Origin": "*" };

const test = bareTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async baseURL({}, use) {
    const data = mkdtempSync(join(tmpdir(), "spellwright-"));
    const { address, stop } = await serve(data);
    await use(address);
    await stop();
    rmSync(data, { recursive: true });
  },
  /** Stands in for Discord, so nothing leaves the machine. A test may set `answer`, to give something other than 200. */
  discord: [
    async ({ context }, use) => {
      const discord = { posts: [], calls: [], answer: () => null, headings: () => discord.posts.map(headingOf) };
      const [faults, headingOf] = [[], (post) => post.split("\n")[0].replaceAll("*", "")];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        const isOurs = request.url().startsWith("http://127.0.0.1");
        if (isOurs && `${request.url()} ${request.postData()}`.includes(TOKEN)) faults.push(request.url());
      });
      await context.route(/^https:/, async (route) => {
        const { content, ...rest } = route.request().postDataJSON();
        discord.calls.push({ url: route.request().url(), ...rest, at: Date.now() });
        const answer = await discord.answer(content);
        if (answer === "down") return route.abort();
        if (!answer) discord.posts.push(content);
        return route.fulfill({ headers: CORS, json: {}, ...answer });
      });
      await use(discord);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

async function paste(page, address) {
  await page.getByLabel("Webhook address").fill(address);
  await tap(page, "Send a test message");
}

async function connect(page) {
  await tap(page, "Table menu");
  await tap(page, "Post to Discord");
  await paste(page, ADDRESS);
  await expect(page.getByText("Each step is posted")).toBeVisible();
  await tap(page, "Close");
  await tap(page, "Close");
}

/** Takes steps that need no choice: a cast, and then undos and redos of it. */
async function play(page, ...numbers) {
  for (const number of numbers) {
    await tap(page, number === 1 ? /^1 die/ : number % 2 === 0 ? "Undo" : "Redo");
    await expect(latest(page).locator(".number")).toHaveText(`${number}`);
  }
}

const STEPS = ["Spellwright", "Step 1", "Step 2: undo", "Step 3: step 1 redone", "Step 4: undo"];

test("a pasted address is tested, is sent each step, and is in no export", async ({ page, discord }) => {
  await startTable(page, "Magic Dice");
  await tap(page, "Table menu");
  await tap(page, "Post to Discord");
  await paste(page, "https://discord.com/channels/1/2");
  await expect(page.getByRole("alert")).toContainText("not a webhook's address");
  await expectAccessible(page);
  await tap(page, "Close");
  await tap(page, "Close");
  await connect(page);
  await play(page, 1, 2);
  await expect.poll(discord.headings).toEqual(STEPS.slice(0, 3));
  expect(discord.posts[1]).toMatch(/🎲 .*1d6: \d/);
  expect(discord.calls[1]).toMatchObject({
    url: `https://discord.com/api/v10/webhooks/123/${TOKEN}?wait=true`,
    allowed_mentions: { parse: [] },
  });

  await tap(page, "Table menu");
  expect(readFileSync(await exported(page, "Export"), "utf8")).not.toContain(TOKEN);
  await tap(page, "Post to Discord");
  await tap(page, "Stop posting");
  await page.reload();
  await tap(page, "Table menu");
  await tap(page, "Post to Discord");
  await expect(page.getByLabel("Webhook address")).toBeEmpty();
});

test("steps are posted once and in order, through an outage, a reload and a second tab", async ({ page, discord }) => {
  await startTable(page, "Magic Dice");
  await connect(page);
  discord.answer = () => "down";
  await play(page, 1, 2, 3);
  await expect(page.getByText("Steps are waiting for Discord")).toBeVisible();
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await expect(tab.getByText("Steps are waiting for Discord")).toBeVisible();

  // Slowly, so that both tabs are at work while a message is on its way.
  discord.answer = () => new Promise((resolve) => setTimeout(resolve, 200));
  await Promise.all([page, other].map((tab) => tab.evaluate(() => dispatchEvent(new Event("online")))));
  await play(other, 4);
  await expect.poll(discord.headings).toEqual(STEPS);
  await expect(page.getByText("Steps are waiting for Discord")).toBeHidden();
});

test("play does not wait for Discord, and a pause that it asks for is kept", async ({ page, discord }) => {
  await startTable(page, "Magic Dice");
  await connect(page);
  const held = [];
  discord.answer = () => new Promise((resolve) => held.push(resolve));
  await play(page, 1, 2, 3);
  await expect.poll(() => discord.calls).toHaveLength(2);
  discord.answer = () => null;
  const limited = Date.now();
  held[0]({ status: 429, json: { retry_after: 1.5, global: false } });
  await play(page, 4);
  await expect.poll(discord.headings).toEqual(STEPS);
  expect(discord.calls[2].at - limited).toBeGreaterThanOrEqual(1500);
});

test("a deleted webhook is not tried again, and a new one is sent what was missed", async ({ page, discord }) => {
  await startTable(page, "Magic Dice");
  await connect(page);
  discord.answer = () => ({ status: 404, json: { code: 10_015, message: "Unknown Webhook" } });
  await play(page, 1);
  await expect(page.getByText("Posting to Discord has stopped")).toBeVisible();
  await page.reload();
  await play(page, 2, 3);
  await tap(page, "Why");
  await expect(page.getByRole("dialog")).toContainText("Waiting to be posted: 3 steps");
  expect(discord.calls).toHaveLength(2);

  discord.answer = (content) => content.startsWith("**Step 2") && { status: 400, json: { message: "Blocked" } };
  await paste(page, ADDRESS.replace("123", "456"));
  await tap(page, "Skip step 2");
  await expect.poll(discord.headings).toEqual([STEPS[0], STEPS[0], STEPS[1], STEPS[3]]);
});

async function shareTable(page) {
  for (const name of ["Table menu", "Share", "Share this table"]) await tap(page, name);
  await expect(page).toHaveURL(/shared/);
}

test("a table that is shared goes on posting, and a step that was on its way is posted once", async ({
  page,
  discord,
}) => {
  await startTable(page, "Magic Dice");
  await connect(page);
  const held = [];
  discord.answer = () => new Promise((resolve) => held.push(resolve));
  await play(page, 1);
  await expect.poll(() => held).toHaveLength(1);
  await shareTable(page);
  discord.answer = () => null;
  held[0](null);
  await play(page, 2);
  await expect.poll(discord.headings).toEqual(STEPS.slice(0, 3));
});

test("the copy that sharing leaves behind does not say that it posts", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await connect(page);
  await shareTable(page);
  await page.getByRole("link", { name: "All tables" }).click();
  await page.getByRole("link", { name: "before sharing" }).click();
  await tap(page, "Table menu");
  await tap(page, "Post to Discord");
  await expect(page.getByLabel("Webhook address")).toBeEmpty();
});

test("a table's server that is out of reach is not taken for steps that are waiting", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await shareTable(page);
  await connect(page);
  await page.route(/spectator-log/, (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await tap(page, "Table menu");
  await tap(page, "Post to Discord");
  await expect(page.getByRole("dialog").getByText("The server did not answer")).toBeVisible();
  await expect(page.getByText("Steps are waiting for Discord")).toBeHidden();
});

test("a host's device posts nothing of a hidden caster", async ({ page, discord, baseURL }) => {
  const casters = ["Ada", "Zzyx"].map((name) => ({ name, level: 2, spells: [{ name: "Spark" }] }));
  const host = orThrow(await share(baseURL, { rules: "magic-dice", setup: { casters }, hidden: ["Zzyx"] }));
  await page.goto(`./#/join/${host.table}/${host.token}`);
  await connect(page);
  for (const [after, caster] of ["Zzyx", "Ada"].entries())
    orThrow(
      await new RemoteSeat(baseURL, host).play({ after, command: { type: "cast", caster, spell: "Spark", dice: 1 } }),
    );
  await expect.poll(discord.headings).toHaveLength(3);
  expect(discord.posts.slice(1)).toEqual([
    "**Step 1**\nSomething happens out of sight.",
    expect.stringContaining("Ada casts Spark"),
  ]);
});

test("a duel on one device posts no card of either hand", async ({ page, discord }) => {
  await startTable(page, "The card duel");
  await connect(page);
  await tap(page, /^Roll the winds/);
  await expect.poll(discord.headings).toHaveLength(2);
  expect(discord.posts[1]).toMatch(/winds/i);
  expect(discord.posts[1]).not.toMatch(/Power|Dispel/);
});
