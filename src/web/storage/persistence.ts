let asking: Promise<unknown> | undefined;

/** Asks the browser not to clear what is stored, once a visit, since Firefox asks the player. Plain HTTP has no such request. */
export function askToPersist(): void {
  asking ??= navigator.storage?.persist?.().catch(() => undefined);
}

/** A question that the player leaves open is not waited for long. */
export async function isPersistent(): Promise<boolean> {
  await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, 1000))]);
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
