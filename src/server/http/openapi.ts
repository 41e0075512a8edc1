import * as z from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import manifest from "../../../package.json" with { type: "json" };
import { REPLIES } from "../../client/schemas/replies.ts";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { shapeOf } from "../../engine/data/shape.ts";
import { shareRoute } from "./host-routes.ts";
import type { Route } from "./route.ts";

function json(schema: z.ZodType) {
  return { "application/json": { schema } };
}

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { name, path, summary, body, query, headers: header, reply, status, for: who } = route;
  const parameters = [...path.matchAll(/:(\w+)/g)].map(([, key]) => [key, z.string()]);
  const content = reply === "stream" ? { "text/event-stream": { schema: REPLIES.stream } } : json(REPLIES[reply]);
  return {
    operationId: name,
    summary,
    tags: [{ anyone: "Without a token", seat: "Any seat", host: "The host" }[who]],
    security: who !== "anyone" ? [{ seat: [] }] : route === shareRoute ? [{}, { key: [] }] : [],
    requestParams: {
      path: z.object(Object.fromEntries(parameters)),
      ...(query && { query }),
      ...(header && { header }),
    },
    requestBody: body && { required: true, content: json(body) },
    responses: {
      [status ?? 200]: { description: "Done", content },
      default: { description: "Refused. Nothing has changed", content: json(REPLIES.refusal) },
    },
  };
}

export function describeApi(routes: readonly Route[], ruleSets: readonly RuleSet[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  const document = createDocument({
    openapi: "3.1.0",
    info: { title: "Spellwright", version: manifest.version, license: { name: "MIT", identifier: "MIT" } },
    // Relative, since a proxy may add a path. Each route is joined to it as it is, so it must not end in a slash.
    servers: [{ url: "../api" }],
    paths,
    components: {
      securitySchemes: {
        seat: { type: "http", scheme: "bearer", description: "A seat's token" },
        key: { type: "http", scheme: "bearer", description: "The server's key, if its owner has set one" },
      },
    },
  });
  const commands = ruleSets.map(({ id, schemas }) => [
    `Command.${id}`,
    { ...shapeOf(schemas.command), $schema: undefined },
  ]);
  const anyOf = commands.map(([id]) => ({ $ref: `#/components/schemas/${id}` }));
  const schemas = { ...document.components?.schemas, Command: { anyOf }, ...Object.fromEntries(commands) };
  return { ...document, components: { ...document.components, schemas } };
}
