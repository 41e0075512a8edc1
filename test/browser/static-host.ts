import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** Serves a folder. The global `Response` is left alone, or a server that a later spec loads here could not stream. */
export function staticHost(root) {
  const { fetch } = new Hono().use(serveStatic({ root }));
  return serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
}
