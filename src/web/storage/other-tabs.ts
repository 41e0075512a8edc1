/** For a channel that this tab does not keep open. Those who listen read the storage again, so nothing is said. */
export function tellOnce(channel: BroadcastChannel): void {
  channel.postMessage(null);
  channel.close();
}
