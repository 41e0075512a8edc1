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

/** Where macOS and Windows install them, which is not on the PATH. */
export function usualPlaces(platform, { HOME, PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": X86 }) {
  const within = (folders, programs) =>
    programs.flatMap((one) => folders.filter(Boolean).map((folder) => folder + one));
  if (platform === "darwin")
    return within(
      ["/Applications", HOME && `${HOME}/Applications`],
      ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => `/${name}.app/Contents/MacOS/${name}`),
    );
  if (platform !== "win32") return [];
  return within(
    [PROGRAMFILES, X86, LOCALAPPDATA],
    ["\\Google\\Chrome\\Application\\chrome.exe", "\\Microsoft\\Edge\\Application\\msedge.exe"],
  );
}

/** The browser that `CHROMIUM` names, or else the first that is found. */
export const chromium = (
  process.env.CHROMIUM ? [process.env.CHROMIUM] : [...NAMES, ...usualPlaces(process.platform, process.env)]
)
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

export const launchOptions = {
  executablePath: chromium,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"],
};
