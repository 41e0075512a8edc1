import { clearLine, cursorTo } from "node:readline";
import type { Progress } from "../analysis/rows.ts";
import { bar } from "./terminal.ts";

const QUIET_MS = 1000;
const REDRAW_MS = 100;

/** Runs work that tells how it is going, which is shown on the terminal once it has taken over a second. */
export function withProgress<Result>(work: (tell: (news: () => string) => void) => Result): Result {
  const { stderr } = process;
  const started = performance.now();
  let drawnAt: number | undefined;
  const erase = () => drawnAt !== undefined && cursorTo(stderr, 0) && clearLine(stderr, 0);
  try {
    return work((news) => {
      const elapsed = performance.now() - started;
      if (elapsed < (drawnAt === undefined ? QUIET_MS : drawnAt + REDRAW_MS) || !stderr.isTTY) return;
      erase();
      drawnAt = elapsed;
      stderr.write(`${news()}, ${(elapsed / 1000).toFixed(1)} s`);
    });
  } finally {
    erase();
  }
}

export function withProgressBar<Result>(work: (onProgress: (rows: Progress) => void) => Result): Result {
  return withProgress((tell) =>
    work(({ done, total }) => tell(() => `${bar(done / total)}  ${done} of ${total} rows`)),
  );
}
