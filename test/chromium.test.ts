import { expect, test } from "vitest";
import { usualPlaces } from "../scripts/chromium.js";

test("Chrome is looked for where macOS installs it, for everyone or for one user", () => {
  expect(usualPlaces("darwin", { HOME: "/Users/ada" }).slice(0, 2)).toEqual([
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Users/ada/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ]);
});

test("on Windows, Chrome comes before the Edge that is always there", () => {
  const folders = { PROGRAMFILES: String.raw`C:\Program Files`, "PROGRAMFILES(X86)": String.raw`C:\Old` };
  expect(usualPlaces("win32", folders)).toEqual([
    String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
    String.raw`C:\Old\Google\Chrome\Application\chrome.exe`,
    String.raw`C:\Program Files\Microsoft\Edge\Application\msedge.exe`,
    String.raw`C:\Old\Microsoft\Edge\Application\msedge.exe`,
  ]);
});
