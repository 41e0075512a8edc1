import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { createAdaptorServer } from "@hono/node-server";
import { webApp } from "../server/app.ts";
import { quoted } from "../text/words.ts";
import { Failure } from "./failure.ts";
import { paint, print } from "./terminal.ts";

export interface ServeFlags {
  readonly port: string;
  readonly host: string;
}

const MOST_PORT = 65_535;

function addressesOf({ address, family, port }: AddressInfo): string[] {
  const everywhere = Object.values(networkInterfaces()).flatMap((faces = []) =>
    faces.filter((face) => face.family === "IPv4"),
  );
  const hosts = ["0.0.0.0", "::"].includes(address)
    ? everywhere.map((face) => face.address)
    : [family === "IPv6" ? `[${address}]` : address];
  return hosts.map((host) => `http://${host}:${port}/`);
}

export async function serve({ port, host }: ServeFlags): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > MOST_PORT) {
    throw new Failure(`--port: Must be a whole number from 0 to ${MOST_PORT}, not ${quoted(port)}.`);
  }
  if (host.trim() === "") throw new Failure("--host: Must be an address, such as 127.0.0.1 or 0.0.0.0.");
  const server = createAdaptorServer(webApp(fileURLToPath(new URL("../web", import.meta.url))));
  try {
    await once(server.listen(Number(port), host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Failure(`--port: ${port} is in use. Spellwright may be running already; if not, choose another.`);
    if (code === "EACCES") throw new Failure(`--port: ${port} is not open to you. Choose one above 1023.`);
    throw new Failure(
      `--host: ${quoted(host)} is not an address of this computer (${code}). Try 127.0.0.1 or 0.0.0.0.`,
    );
  }
  print(addressesOf(server.address() as AddressInfo).map((address) => `Spellwright is at ${paint("bold", address)}`));
  print([paint("dim", "Ctrl-C stops it.")]);
}
