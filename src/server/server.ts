import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Hono } from "hono";
import manifest from "../../package.json" with { type: "json" };
import type { RuleSetFault } from "../engine/contract/guard.ts";
import type { RuleModule } from "../rules/modules.ts";
import { inBackground } from "./background.ts";
import { api, closedApi } from "./http/api.ts";
import { application } from "./http/app.ts";
import { type Admission, Door } from "./http/door.ts";
import { describeApi } from "./http/openapi.ts";
import type { Env } from "./http/route.ts";
import { ROUTES } from "./http/routes.ts";
import { LIMITS, type ServerLimits } from "./limits.ts";
import { takeOrders } from "./owner/orders.ts";
import { Tenure } from "./owner/tenure.ts";
import { Upkeep } from "./owner/upkeep.ts";
import { Batch } from "./storage/batch.ts";
import type { Opened } from "./storage/database.ts";
import { Store } from "./storage/store.ts";
import { workshopOf } from "./tables/kept.ts";
import { Opponents } from "./tables/opponents.ts";
import type { Room } from "./tables/room.ts";
import { Rooms } from "./tables/rooms.ts";
import { Turns } from "./turns.ts";
import { Analyst } from "./workers/analyst.ts";
import { Helpers } from "./workers/helpers.ts";
import { Uploads } from "./workers/uploads.ts";

export interface Serving extends Admission {
  /** The folder of the build, which holds the web app and the code that runs apart from the server. */
  readonly built: URL;
  /** Rule sets to offer beside the bundled ones. No other code is ever loaded. */
  readonly modules?: readonly RuleModule[];
  /** Tells whoever runs the server of an exception in one of those. */
  onFault?(fault: RuleSetFault): void;
  /** Scripts, by path, that are served as if they lay in the web app's folder. */
  readonly files?: ReadonlyMap<string, string>;
  readonly port: number;
  readonly host: string;
  readonly origins?: readonly string[];
  readonly limits?: Partial<ServerLimits>;
  /** The days after which an unused table is removed. Without it, none is. */
  readonly age?: number;
}

export interface Listening {
  /** Those of this computer alone come first. */
  readonly addresses: readonly string[];
  /** Lets the calls in hand finish, and closes the database. */
  stop(): Promise<void>;
}

export interface Running extends Listening {
  readonly rooms: Rooms;
  readonly upkeep: Upkeep;
}

const GRACE_MS = 3000;
const HELPERS = 4;
/** After a restart, every stream comes back at once. */
const BACKLOG = 4096;

export function isLoopback(address: string): boolean {
  return /^http:\/\/(127\.|\[::1\])/.test(address);
}

function addressesOf({ address, family, port }: AddressInfo): string[] {
  const everywhere = Object.values(networkInterfaces()).flatMap((faces = []) =>
    faces.filter((face) => face.family === "IPv4"),
  );
  const hosts = ["0.0.0.0", "::"].includes(address)
    ? everywhere.map((face) => face.address)
    : [family === "IPv6" ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`).sort((a, b) => Number(isLoopback(b)) - Number(isLoopback(a)));
}

/** What lies behind the API, and how it is shut down. */
interface Backing {
  readonly api: Hono<Env>;
  endStreams?(): void;
  close?(): Promise<void>;
}

async function listen(
  { built, port, host, origins = [], files = new Map() }: Serving,
  backing: Backing,
): Promise<Listening> {
  const server = createServer(application(fileURLToPath(new URL("web", built)), backing.api, origins, files));

  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    backing.endStreams?.();
    const sweeping = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await closed;
    clearInterval(sweeping);
    clearTimeout(deadline);
    await backing.close?.();
  }

  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    await stop();
    throw error;
  }
  const address = server.address() as AddressInfo;
  return {
    get addresses() {
      return addressesOf(address);
    },
    stop,
  };
}

/** Serves the web app alone. `why` is told to anyone who tries to share a table. */
export function startWithoutSharing(why: string, serving: Serving): Promise<Listening> {
  return listen(serving, { api: closedApi(why) });
}

/** It takes over the database, and closes it if it cannot listen. */
export async function startServer(opened: Opened, serving: Serving): Promise<Running> {
  const { built, age, modules = [], onFault = console.error } = serving;
  const limits = { ...LIMITS, ...serving.limits };
  const store = new Store(opened.database);
  const workshop = await workshopOf(store, modules);
  const worker = new URL("cli/analysis-worker.js", built);
  const analyst = new Analyst(worker, limits, modules);
  const opponents = new Opponents(worker);
  const script = new URL("cli/helper.js", built);
  const staffing = { script, file: opened.file, modules, most: HELPERS, idleSeconds: limits.idleSeconds };
  const [helpers, uploads] = [new Helpers(workshop, staffing), new Uploads(workshop, staffing, limits)];
  const turns = new Turns();
  const prompt = (room: Room) => inBackground(() => opponents.prompt(room));
  const batch = new Batch(store);
  const tenure = new Tenure(store, batch, age);
  const rooms = new Rooms({ limits, helpers, batch, turns, tenure, prompt });
  const [upkeep, stopTakingOrders] = [new Upkeep(rooms, tenure), takeOrders(store, rooms)];
  const door = new Door(serving, limits.newTablesPerAddress);
  let description: object | undefined;
  const services = {
    rooms,
    analyst,
    helpers,
    uploads,
    onFault,
    health: () => ({
      status: "ok" as const,
      version: manifest.version,
      addresses: listening.addresses.filter((address) => !isLoopback(address)),
      ...(door.needsKey && { needsKey: true }),
      ...(age && { removesAfterDays: age }),
    }),
    description: () => {
      description ??= describeApi(ROUTES, workshop.ruleSets);
      return description;
    },
  };
  const listening: Listening = await listen(serving, {
    api: api(services, door),
    endStreams: () => rooms.close(),
    async close() {
      // Again, for any table that was read while the last calls were finishing.
      rooms.close();
      stopTakingOrders();
      upkeep.stop();
      await Promise.all([helpers.close(), uploads.close(), analyst.close(), opponents.close()]);
      await turns.settle();
      opened.close();
    },
  });
  return { ...listening, rooms, upkeep };
}
