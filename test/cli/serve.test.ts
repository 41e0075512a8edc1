import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { hosting } from "../server/hosting.ts";
import { cli, scratch } from "./terminal.ts";

test("the app is served with a strict policy, and nothing outside its folder is", async () => {
  const { url } = await hosting();
  const { status, headers } = await fetch(url);
  expect([status, headers.get("cache-control")]).toEqual([200, "no-cache"]);
  expect(headers.get("content-security-policy")).toContain("default-src 'self'");
  for (const path of ["/..%2findex.js", "/%2e%2e/index.js", "/assets/missing.js"])
    expect((await fetch(url + path.slice(1))).status).toBe(404);
});

test("a port that is bad or taken is named", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  expect(await cli(`serve --port ${other.address().port} --data`, scratch("data"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is in use"),
  });
  expect((await cli("serve --port 70000")).stderr).toContain("--port: Must be a whole number from 0 to 65535");
});
