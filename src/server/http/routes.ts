import { hostRoutes } from "./host-routes.ts";
import { opponentRoutes } from "./opponent-routes.ts";
import { playRoutes } from "./play-routes.ts";
import { type Route, route } from "./route.ts";

export const ROUTES: readonly Route[] = [
  route({
    name: "health",
    method: "get",
    path: "/health",
    summary: "Whether the server is up. Its own computer is also told where other devices can reach it",
    for: "anyone",
    reply: "health",
    handle({ health, context }) {
      // A reverse proxy calls from this computer too, but it passes on the name that was asked for, or says who asked.
      const isOwn = /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(context.req.header("Host") ?? "");
      return isOwn && !context.req.header("X-Forwarded-For") ? health() : { ...health(), addresses: [] };
    },
  }),
  route({
    name: "description",
    method: "get",
    path: "/openapi.json",
    summary: "This description",
    for: "anyone",
    reply: "description",
    handle: ({ description }) => description(),
  }),
  ...hostRoutes,
  ...playRoutes,
  ...opponentRoutes,
];
