import { defineConfig } from "vitest/config";

// These need Firefox, WebKit and their drivers, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["test/other-browsers/*.check.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
