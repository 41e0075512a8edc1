import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import manifest from "./package.json" with { type: "json" };

declare const caches: { match(url: string, options: object): Promise<Response | undefined> };

/** Leaves `src/web/modules.ts` out of the app's chunks, which lie in `assets/`, and writes it beside `index.html`. */
function modulesApart(): Plugin {
  return {
    name: "modules-apart",
    enforce: "pre",
    resolveId: (id, importer) =>
      id === "./modules.ts" && importer?.endsWith("/web/catalogue.ts") ? { id: "../modules.js", external: true } : null,
    transformIndexHtml: () => [{ tag: "link", attrs: { rel: "modulepreload", href: "./modules.js" } }],
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "modules.js", source: "export const modules = [];\n" });
    },
  };
}

/** Puts `src/web/jsx-runtime.ts` in place of React's, everywhere but in that file. */
function ownJsx(): Plugin {
  const own = normalizePath(fileURLToPath(new URL("src/web/jsx-runtime.ts", import.meta.url)));
  return {
    name: "own-jsx",
    enforce: "pre",
    resolveId: (id, importer) => (id === "react/jsx-runtime" && importer !== own ? own : null),
  };
}

/** Runs in the service worker. The host is asked first, or a module that was just added would wait for the next visit. */
async function latestModules({ request }: { readonly request: Request }): Promise<Response> {
  const latest = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(1500) }).catch(() => null);
  if (latest?.ok && latest.headers.get("Content-Type")?.includes("javascript")) return latest;
  return (await caches.match(request.url, { ignoreSearch: true })) ?? Response.error();
}

export default defineConfig({
  root: "src/web",
  // Relative, so that the app works from any folder of any host.
  base: "./",
  logLevel: "warn",
  define: { "import.meta.env.VERSION": JSON.stringify(manifest.version) },
  build: {
    // The oldest that the manual promises. Styles need `:has()`, `color-mix()` and `:nth-child(… of …)`, and scripts need
    // `toSorted` and look-behind.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    // "use client" means nothing in an app with no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  worker: { format: "es", plugins: () => [modulesApart()] },
  plugins: [
    ownJsx(),
    modulesApart(),
    VitePWA({
      injectRegister: false,
      // A new version waits until it is taken or the app is closed, so that a game in progress never loses the files that it runs on.
      workbox: {
        clientsClaim: true,
        navigateFallbackDenylist: [/\/api\//],
        globPatterns: ["**/*.{html,js,css,woff2,svg,png}"],
        globIgnores: ["modules.js"],
        // Kept under another address, since a file that is kept under its own is never asked of the host.
        additionalManifestEntries: [{ url: "modules.js?kept", revision: "none" }],
        runtimeCaching: [{ urlPattern: /\/modules\.js$/, handler: latestModules }],
      },
      manifest: {
        name: "Spellwright",
        short_name: "Spellwright",
        description: "A spellcasting companion for tabletop games, with exact odds.",
        display: "standalone",
        theme_color: "#17151f",
        background_color: "#17151f",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
