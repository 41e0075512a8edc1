import which from "which";

// The headless shell comes first, as it does the same work with a third less.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "msedge",
];

/** The browser that `CHROMIUM` names, or else the first on the PATH. */
export const chromium = (process.env.CHROMIUM ? [process.env.CHROMIUM] : NAMES)
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

export const launchOptions = {
  executablePath: chromium,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"],
};
