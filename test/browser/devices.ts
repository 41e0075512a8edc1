import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RemoteSeat, share } from "../../dist/client/index.js";
import { orThrow } from "../../dist/index.js";
import { test as base, expect, serve, tap } from "./app.ts";

/** Each test has a server of its own, which it may restart, and a browser context for each person. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const data = mkdtempSync(join(tmpdir(), "spellwright-"));
    let running = await serve(data);
    const { address } = running;
    const start = async (folder = "") => {
      running = await serve(join(data, folder), new URL(address).port);
    };
    await use({ address, start, stop: () => running.stop(), signal: (name) => running.signal(name) });
    running.signal("SIGCONT");
    await running.stop();
    rmSync(data, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.address),
  async device({ browser, server }, use) {
    const [contexts, faults] = [[], []];
    await use(async (link) => {
      const context = await browser.newContext({ baseURL: server.address });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      // The browser logs each call that is refused or not answered, and these tests cause both.
      const isFault = (message) => message.type() === "error" && !message.text().startsWith("Failed to load resource");
      context.on("console", (message) => isFault(message) && faults.push(message.text()));
      context.on("request", (request) => request.url().includes("/join/") && faults.push(request.url()));
      const page = await context.newPage();
      if (link) await page.goto(link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const connection = (page) => page.getByRole("status", { name: "Connection" });
export const told = (page, text) => expect(page.getByRole("alert").filter({ hasText: text })).toBeVisible();
export const tapAll = async (page, ...names) => {
  for (const name of names) await tap(page, name);
};

/** A table that is set up through the API: its host's seat and link, and a way to add players. */
export async function shared({ address }, sharing) {
  const seated = (card) => ({
    card,
    seat: new RemoteSeat(address, card),
    link: `${address}#/join/${card.table}/${card.token}`,
  });
  const host = seated(orThrow(await share(address, sharing)));
  return { ...host, seated, invite: async (name) => seated(await host.seat.invite({ role: "player", plays: [name] })) };
}
