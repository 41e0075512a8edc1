import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { orThrow, Table } from "../../src/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { addressOf } from "../../src/web/discord/address.ts";
import { deliver } from "../../src/web/discord/delivery.ts";
import { messagesOf } from "../../src/web/discord/messages.ts";

const ADDRESS = "https://discord.com/api/v10/webhooks/123/aB-c_9?wait=true";

test.each([
  "https://discord.com/api/webhooks/123/aB-c_9",
  " <https://discordapp.com/api/webhooks/123/aB-c_9/>\n",
  "Here you go: https://canary.discord.com/api/v9/webhooks/123/aB-c_9/github?wait=false",
])("an address is read from %j", (pasted) => expect(addressOf(pasted)).toBe(ADDRESS));

test("an address may name a thread", () =>
  expect(addressOf("https://discord.com/api/webhooks/123/aB-c_9?thread_id=77")).toBe(`${ADDRESS}&thread_id=77`));

test.each([
  "",
  "https://discord.com/channels/1/2",
  "https://discord.com/api/webhooks/123",
  "https://discord.com.example/api/webhooks/123/abc",
])("%j is no address", (pasted) => expect(addressOf(pasted).code).toBe("not-a-webhook"));

test("a step is one message with its dice, and entered dice, undos and redos are marked", () => {
  const table = orThrow(Table.start(wfrp2));
  orThrow(table.play({ type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 }, { rolls: [[9, 7]] }));
  orThrow(table.undo());
  orThrow(table.redo());
  const cast = "Heinz casts Earth Gate: 9 + 7 = 16, needing 14.\n🎲 Casting Roll, 2d10: 9, 7 (entered by hand)";
  expect(table.log("spectator").map(messagesOf)).toEqual([
    [`**Step 1**\n${cast}`],
    ["**Step 2: undo**\nStep 1 is undone."],
    [`**Step 3: step 1 redone**\n${cast}`],
  ]);
});

test("an abandoned roll is headed as that, since it takes back no step", () => {
  const table = orThrow(Table.start(wfrp2));
  const cast = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };
  orThrow(table.play(cast, { rolls: [[4, 4]], rest: "ask" }));
  orThrow(table.undo());
  expect(table.log("spectator").flatMap(messagesOf)[0].split("\n").slice(0, 2)).toEqual([
    "**Step 1: roll abandoned**",
    '"Heinz, Cast Earth Gate, 2 dice" is abandoned after Casting Roll (4, 4).',
  ]);
});

const telling = (...sentences) => messagesOf({ number: 7, kind: "command", sentences, events: [], rolls: [] });

test.each([
  ["@everyone <@&1> <#2> <t:3>", String.raw`\@everyone \<\@&1\> \<\#2\> \<t\:3\>`],
  ["**a** _b_ ~~c~~ ||d|| `e` \\", String.raw`\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\`],
  ["[a](https://b.example) :skull:", String.raw`\[a\](https\://b.example) \:skull:`],
  ["# a\n  - b\n> c\n12. d", "\\# a\n\\- b\n\\> c\n12\\. d"],
])("%j stays text", (text, escaped) => expect(telling(text)).toEqual([`**Step 7**\n${escaped}`]));

test("a long step is parted into messages that Discord takes, and loses nothing", () => {
  const run = fc.tuple(fc.constantFrom("*", "\\", "🎲", "word ", "a", "\n"), fc.nat(2500));
  const sentence = fc.array(run, { maxLength: 4 }).map((runs) => runs.map(([text, n]) => text.repeat(n)).join(""));
  fc.assert(
    fc.property(fc.array(sentence, { maxLength: 3 }), (sentences) => {
      const messages = telling(...sentences);
      expect(messages.filter((message) => message.length > 2000 || !message.isWellFormed())).toEqual([]);
      const shown = messages.map((message) => message.replace(/^.*/, "").replace(/\\(.)/g, "$1"));
      expect(shown.join("").replace(/\s/g, "")).toBe(sentences.join("").replace(/\s/g, ""));
    }),
    { seed: 1, numRuns: 50 },
  );
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  [200, { "X-RateLimit-Remaining": "3", "X-RateLimit-Reset-After": "2" }, {}, undefined, 0],
  [200, { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5" }, {}, undefined, 1500],
  [429, { "Retry-After": "65" }, { retry_after: 64.5, global: false }, "rate-limited", 64_500],
  [429, { "Retry-After": "600" }, "<html>", "rate-limited", 600_000],
  [502, {}, "<html>", "unreachable", 0],
  [404, {}, { code: 10_015, message: "Unknown Webhook" }, "gone", 0],
  [401, {}, { code: 50_027, message: "Invalid Webhook Token" }, "gone", 0],
  [400, {}, { code: 220_001 }, "forum", 0],
  [400, {}, { code: 50_035, message: "Invalid Form Body" }, "not-taken", 0],
])("an answer of %i with %j and %j is understood", async (status, headers, body, code, pauseMs) => {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  vi.stubGlobal("fetch", async () => new Response(text, { status, headers }));
  const delivery = await deliver(ADDRESS, "Hello");
  expect([delivery.refusal?.code, delivery.pauseMs]).toEqual([code, pauseMs]);
});
