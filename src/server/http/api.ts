import { type Context, Hono } from "hono";
import manifest from "../../../package.json" with { type: "json" };
import { RuleSetFault } from "../../engine/contract/guard.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { Stopping } from "../background.ts";
import { statusOf, turnAway } from "../refusals.ts";
import { Damaged } from "../storage/damage.ts";
import { isModuleTrouble, refusalFor } from "../tables/modules.ts";
import { answering } from "./calls.ts";
import type { Door } from "./door.ts";
import { type Env, jsonReply, type Services } from "./route.ts";
import { ROUTES } from "./routes.ts";

const DAMAGED = "The server's copy of this table is damaged. Its host can remove it, or a backup can be restored.";

function refusing({ env: { outgoing } }: Context<Env>, refusal: Refusal): Response {
  const status = statusOf(refusal);
  if (status === 401) outgoing.setHeader("WWW-Authenticate", "Bearer");
  return jsonReply(JSON.stringify(refusal), status);
}

export function api(services: Services, door: Door): Hono<Env> {
  const [app, answer] = [new Hono<Env>(), answering(services, door)];
  for (const route of ROUTES) {
    app.on(route.method, route.path, async (context) => {
      const result = await answer(route, context);
      if (result instanceof Response) return result;
      return isRefusal(result) ? refusing(context, result) : jsonReply(JSON.stringify(result), route.status);
    });
  }
  return app
    .all("*", (context) => refusing(context, turnAway("no-such-route", "See /api/openapi.json for the routes.")))
    .onError((thrown, context) => {
      if (thrown instanceof Stopping) return refusing(context, turnAway("server-fault", "The server is stopping."));
      const error = services.rooms.blame(context.req.param("table"), thrown);
      if (isModuleTrouble(error)) {
        // A missing module was reported at the start.
        if (error instanceof RuleSetFault) services.onFault(error);
        return refusing(context, refusalFor(error));
      }
      if (error instanceof Damaged) {
        console.error(`${context.req.path} met a damaged table. ${error.message}`);
        return refusing(context, turnAway("table-damaged", DAMAGED));
      }
      console.error(error);
      return refusing(context, turnAway("server-fault", "The server went wrong. Whoever runs it can see why."));
    });
}

/** For a server that has no database. */
export function closedApi(why: string): Hono<Env> {
  const sharingOff = `Sharing is off on this server. ${why}`;
  return new Hono<Env>()
    .get("/health", (context) => context.json({ status: "ok", version: manifest.version, addresses: [], sharingOff }))
    .all("*", (context) => refusing(context, turnAway("sharing-off", sharingOff)));
}
