import type * as z from "zod";
import * as bodies from "../../client/schemas/bodies.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { CHECKING, spend } from "../effort.ts";
import { readBody } from "../http/json.ts";
import type { Throws } from "../tables/dice.ts";
import { draftOfNew } from "../tables/drafts.ts";
import type { Participant } from "../tables/hosted.ts";
import { load, type Packed, unpack, type Workshop } from "../tables/kept.ts";
import { type InputOf, jsonBytes, perform, type TaskName } from "../tables/tasks.ts";

export type BodyName = keyof typeof bodies;

interface Task {
  readonly name: TaskName;
  readonly id: string;
  readonly packed: Packed;
  readonly participant: Participant;
  readonly input: InputOf<TaskName>;
  readonly throws: Throws;
}

const UTF8 = new TextDecoder();

function bodyIn<Body>(schema: z.ZodType<Body>, bytes: Uint8Array) {
  spend(bytes.length * CHECKING);
  return readBody(schema, UTF8.decode(bytes));
}

/** All that a helper can be asked to do. */
export const JOBS = {
  body: (_: Workshop, { name, bytes }: { name: BodyName; bytes: Uint8Array }) =>
    bodyIn({ ...bodies }[name] as z.ZodType, bytes),
  share(workshop: Workshop, bytes: Uint8Array) {
    const sharing = bodyIn(bodies.sharing, bytes);
    return isRefusal(sharing) ? sharing : draftOfNew(workshop, sharing);
  },
  load,
  /** Without its rule set nothing can be told of a table, so it is given as it is stored, to a seat that may see all. */
  exportAsStored({ store }: Workshop, { id, role }: { id: string; role: Participant["role"] }) {
    const { file, length, terms } = store.read(id);
    if (!terms.isRevealed && !(terms.isOpenToHost && role === "host")) return null;
    const entries = Array.from({ length }, (_, place) => store.entry(id, place + 1));
    return jsonBytes({ ...file, entries });
  },
  task: (workshop: Workshop, { name, id, packed, participant, input, throws }: Task): unknown =>
    perform(name, { kept: unpack(workshop, id, packed), participant, workshop, throws }, input),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function doJob<Name extends JobName>(workshop: Workshop, name: Name, input: JobInput<Name>): JobResult<Name> {
  return (JOBS[name] as (workshop: Workshop, input: JobInput<Name>) => JobResult<Name>)(workshop, input);
}
