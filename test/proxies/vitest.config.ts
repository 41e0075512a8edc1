import { defineConfig } from "vitest/config";

// These need real proxies, so `npm test` leaves them out.
export default defineConfig({ test: { include: ["test/proxies/*.check.ts"], testTimeout: 120_000 } });
