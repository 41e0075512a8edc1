import type { RequestListener } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { cors } from "hono/cors";
import type { Env } from "./route.ts";

// No Strict-Transport-Security, Cross-Origin-Opener-Policy or Origin-Agent-Cluster, which only draw warnings from a
// browser on the plain HTTP of a home network.
const USUAL_HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy":
    "default-src 'self'; connect-src 'self' https://discord.com/api/v10/webhooks/; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-DNS-Prefetch-Control": "off",
  "X-Download-Options": "noopen",
  "X-Frame-Options": "SAMEORIGIN",
  "X-Permitted-Cross-Domain-Policies": "none",
  "X-XSS-Protection": "0",
});

/** The API, and the built web app from a folder, under any `files`. Pages of the `origins` may call the API too. */
export function application(
  root: string,
  api: Hono<Env>,
  origins: readonly string[],
  files: ReadonlyMap<string, string>,
): RequestListener {
  const app = new Hono<Env>();
  if (origins.length > 0) app.use("/api/*", cors({ origin: [...origins], maxAge: 600 }));
  app
    .route("/api", api)
    .use(async (context, next) => {
      await next();
      // An asset's name holds its hash, so it never changes. The rest must be asked for again, or an update is missed.
      const isAsset = context.res.ok && context.req.path.startsWith("/assets/");
      context.header("Cache-Control", isAsset ? "max-age=31536000, immutable" : "no-cache");
    })
    .get("*", async (context, next) => {
      const script = files.get(context.req.path.slice(1));
      return script ? context.body(script, 200, { "Content-Type": "text/javascript; charset=utf-8" }) : next();
    })
    .get("*", serveStatic({ root }));
  return getRequestListener(async (request, env) => {
    const { outgoing } = env as HttpBindings;
    // Not by a middleware, since a stream sends its own headers.
    for (const [name, value] of USUAL_HEADERS) outgoing.setHeader(name, value);
    const response = await app.fetch(request, env);
    return outgoing.headersSent ? RESPONSE_ALREADY_SENT : response;
  });
}
