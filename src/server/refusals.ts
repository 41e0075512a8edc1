import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Refusal, refuse } from "../engine/data/refusal.ts";

const STATUSES = {
  "no-token": 401,
  "bad-token": 401,
  "no-key": 401,
  "bad-key": 401,
  "not-your-command": 403,
  "not-allowed": 403,
  "no-such-table": 404,
  "no-such-seat": 404,
  "no-such-route": 404,
  stale: 409,
  "id-reused": 409,
  unfinished: 409,
  revealed: 409,
  "no-such-request": 409,
  "request-open": 409,
  "too-large": 413,
  "table-full": 413,
  "not-json": 415,
  "not-now": 422,
  "cannot-be-shared": 422,
  "nothing-to-undo": 422,
  "nothing-to-redo": 422,
  "nothing-to-amend": 422,
  "different-rolls": 422,
  "too-many": 429,
  "server-fault": 500,
  "table-damaged": 500,
  "rule-set-failed": 500,
  "rule-set-missing": 503,
  "database-busy": 503,
  "sharing-off": 503,
  "not-stored": 507,
} as const;

export function turnAway(code: keyof typeof STATUSES, message: string): Refusal {
  return refuse(null, code, message);
}

export function statusOf({ code, clause }: Refusal): ContentfulStatusCode {
  if (clause !== null) return 422;
  return Object.hasOwn(STATUSES, code) ? STATUSES[code as keyof typeof STATUSES] : 400;
}
