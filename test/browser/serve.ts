import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts the built command's server. */
export async function serve(data, port = "0", modules = []) {
  const flags = ["--port", port, "--data", data, ...modules.flatMap((file) => ["--rules", file])];
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", ...flags]);
  const exit = once(server, "exit");
  const [output] = await once(server.stdout, "data");
  const stop = () => {
    server.kill();
    return exit;
  };
  return { address: `${output}`.match(/http:\S+/)[0], stop, signal: (name) => server.kill(name) };
}
