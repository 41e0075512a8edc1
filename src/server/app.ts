import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** Serves the built web app from a folder. */
export function webApp(root: string): Hono {
  const self = ["'self'"];
  const none = ["'none'"];
  return new Hono()
    .use(
      secureHeaders({
        contentSecurityPolicy: { defaultSrc: self, objectSrc: none, baseUri: none, frameAncestors: none },
        // These three only draw warnings from a browser on the plain HTTP of a home network.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
    )
    .use(async (context, next) => {
      await next();
      // An asset's name holds its hash, so it never changes. The rest must be asked for again, or an update is missed.
      const isAsset = context.res.ok && context.req.path.startsWith("/assets/");
      context.header("Cache-Control", isAsset ? "max-age=31536000, immutable" : "no-cache");
    })
    .get("*", serveStatic({ root }));
}
