import { execSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync } from "node:fs";
import { build } from "rolldown";

rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig.library.json --noCheck", { stdio: "inherit" });

// The command is bundled, Zod included: loading those modules one by one takes longer than most answers do.
await build({
  input: "src/cli/main.ts",
  platform: "node",
  external: (id) => /^[@a-z][^:]*$/.test(id) && !/^(zod|src)\b/.test(id),
  output: { dir: "dist/cli" },
});
copyFileSync("node_modules/zod/LICENSE", "dist/cli/LICENSE-zod");
chmodSync("dist/cli/main.js", 0o755);
