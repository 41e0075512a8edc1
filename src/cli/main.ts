#!/usr/bin/env node
import { spellwright } from "./program.ts";

// A reader such as `head` may close the pipe before the last row.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await spellwright(process.argv.slice(2));
