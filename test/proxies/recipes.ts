import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { scratch } from "../cli/terminal.ts";

export const KEY = "a-key-for-hosts";

export function blockOf(page, language) {
  return readFileSync(join("docs", page), "utf8").match(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "ms"))[1];
}

/** It fails if the manual no longer says what is to be replaced, so no test ever listens where the manual does. */
function replaced(text, changes) {
  return Object.entries(changes).reduce((changed, [from, to]) => {
    expect(changed).toContain(from);
    return changed.replace(from, to);
  }, text);
}

function run(command, words, env) {
  const child = spawn(command, words, { env: { ...process.env, ...env } });
  const ended = once(child, "close");
  let printed = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (printed += text));
  onTestFinished(() => child.kill() && ended);
  return () => printed;
}

const patiently = (check) => vi.waitFor(check, { interval: 50, timeout: 30_000 });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs the command of the manual's service, and gives where it listens. */
function startService(folder, more) {
  const [line] = blockOf("hosting.md", "ini").match(/(?<=^ExecStart=spellwright ).*/m);
  const words = replaced(line, { "/var/lib/spellwright": join(folder, "data") }).split(" ");
  const printed = run(process.execPath, ["dist/cli/main.js", ...words, "--port", "0", ...more], {
    SPELLWRIGHT_KEY: KEY,
  });
  return patiently(() => printed().match(/127\.0\.0\.1:\d+/)?.[0] ?? expect.fail(printed()));
}

const PROXIES = {
  Caddy({ folder, port, upstream, cert, key }) {
    const site = replaced(blockOf("hosting.md", "caddyfile"), {
      "magic.example.com {": `https://localhost:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`,
      "127.0.0.1:7321": upstream,
    });
    const file = join(folder, "Caddyfile");
    writeFileSync(file, `{\nadmin off\nauto_https off\nskip_install_trust\nocsp_stapling off\n}\n${site}`);
    const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    return { path: "/", printed: run("caddy", ["run", "--config", file], home) };
  },
  nginx({ folder, port, upstream, cert, key }) {
    const site = replaced(blockOf("server.md", "nginx"), {
      "listen 443": `listen 127.0.0.1:${port}`,
      "magic.example.com": "localhost",
      "/etc/ssl/magic.pem": cert,
      "/etc/ssl/magic.key": key,
      "127.0.0.1:7321": upstream,
    });
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${folder}/${use};`,
    );
    // As root it wants a group called nobody, which Debian lacks. Anyone else's `user` is ignored.
    const main = `user root; daemon off; master_process off; pid ${folder}/pid; error_log stderr; events {}`;
    const file = join(folder, "nginx.conf");
    writeFileSync(file, `${main}\nhttp { access_log off; ${spools.join(" ")}\n${site} }`);
    return { path: "/magic/", printed: run("nginx", ["-e", "stderr", "-p", folder, "-c", file]) };
  },
};

/** The manual's service behind one of its proxies, on loopback, with a certificate that only the test trusts. */
export async function behind(proxy, ...flags) {
  const folder = dirname(scratch("data"));
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "pipe" });
  const [upstream, port] = [await startService(folder, flags), await freePort()];
  const { path, printed } = PROXIES[proxy]({ folder, port, upstream, cert, key });
  await patiently(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").catch(() => expect.fail(`${proxy} is not listening. ${printed()}`));
    socket.destroy();
  });
  return { url: `https://localhost:${port}${path}`, cert };
}
