/** Whether this copy of the app is behind. */
export interface Update {
  /** A new version has been fetched, and waits to be taken. */
  readonly isReady: boolean;
  /** What this version has met that is newer than it. */
  readonly neededFor?: "server" | "file" | "storage";
}

const LOOK_EVERY_MS = 3_600_000;

const listeners = new Set<() => void>();
let update: Update = { isReady: false };
let registration: ServiceWorkerRegistration | undefined;

function note(changes: Partial<Update>): void {
  update = { ...update, ...changes };
  for (const listener of listeners) listener();
}

export function currentUpdate(): Update {
  return update;
}

export function subscribeToUpdate(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function needsUpdating(neededFor: Update["neededFor"]): void {
  // The note about a file can be put off, so it must not take the place of one that cannot.
  note({ neededFor: neededFor === "file" ? (update.neededFor ?? neededFor) : neededFor });
}

/** A server that is too old to say its version is not newer. */
export function meetServer(version = ""): void {
  if (version.localeCompare(import.meta.env.VERSION, "en", { numeric: true }) > 0) needsUpdating("server");
}

/** Waits for as long as a worker is in one of these states. */
async function past(worker: ServiceWorker | null, ...states: ServiceWorkerState[]): Promise<void> {
  while (worker && states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Keeps the app for use offline, and watches for a new version. There is no service worker on plain HTTP. */
export async function watchForUpdates(): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const found = await workers?.register("./sw.js").catch(() => undefined);
  if (!workers || !found) return;
  registration = found;
  let { controller } = workers;
  // Another tab has taken the new version, and this one's files are gone.
  workers.addEventListener("controllerchange", () => {
    if (controller) note({ isReady: true });
    controller = workers.controller;
  });
  const offer = async () => {
    await past(found.installing, "installing");
    if (found.waiting && found.active) note({ isReady: true });
  };
  found.addEventListener("updatefound", offer);
  offer();
  // A browser looks only when a page loads, and an installed app can stay open for weeks.
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < LOOK_EVERY_MS) return;
    looked = Date.now();
    found.update().catch(() => undefined);
  });
}

/** Loads the page again as the latest version, or says why it cannot. */
export async function takeUpdate(): Promise<"taken" | "unfetched" | "none"> {
  if (registration && navigator.serviceWorker.controller) {
    if (!update.isReady) {
      if (!(await registration.update().catch(() => null))) return "unfetched";
      if (!registration.installing && !registration.waiting) return "none";
      await past(registration.installing, "installing");
      if (!registration.waiting) return "unfetched";
    }
    const { waiting } = registration;
    waiting?.postMessage({ type: "SKIP_WAITING" });
    await past(waiting, "installed", "activating");
  }
  location.reload();
  return "taken";
}
