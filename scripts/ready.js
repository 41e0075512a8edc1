// Installs and builds, each only if what it is made from has changed. It runs before anything is installed, so it uses Node alone.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function ensure({ doing, command, stamp, inputs }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  const [digest, stampFile] = [hash.digest("hex"), join(root, stamp)];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) return;

  console.error(`${doing}…`);
  try {
    // Standard output is kept for the command that follows, which may be printing JSON.
    execSync(command, { cwd: root, stdio: ["ignore", 2, 2] });
  } catch {
    console.error(`"${command}" failed. Its messages are above.`);
    process.exit(1);
  }
  writeFileSync(stampFile, digest);
}

// npm itself calls this with --installed, after an install and before it packs a clone or a git URL.
if (!process.argv.includes("--installed")) {
  ensure({
    doing: "Installing",
    command: "npm ci --include=dev --ignore-scripts --no-audit --no-fund",
    stamp: "node_modules/.installed-from",
    inputs: ["package-lock.json"],
  });
}

ensure({
  doing: "Building",
  command: "npm run --silent build",
  stamp: "dist/.built-from",
  inputs: [
    "src",
    "docs/rules",
    "vite.config.ts",
    "scripts/build.js",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "tsconfig.build.json",
  ],
});
