import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { vi } from "vitest";
import which from "which";

// Playwright drives only its own builds of these two, so the system's are driven by WebDriver.
export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    browserName: "firefox",
    "moz:firefoxOptions": { args: ["-headless"], binary: which.sync("firefox-esr", { nothrow: true }) ?? undefined },
  },
  WebKit: { driver: "WebKitWebDriver", browserName: "MiniBrowser" },
};

/** Longer than the app takes two taps to be one gesture. */
const BETWEEN_TAPS_MS = 550;

export const patiently = (check) => vi.waitFor(check, { interval: 100, timeout: 30_000 });

/** In the page: the first control in reach whose name matches. */
function controlNamed(source, selector) {
  const reach = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
  const isOn = (control) => !control.disabled && control.ariaDisabled !== "true" && control.offsetParent;
  const found = [...reach.querySelectorAll(selector)].find((one) => isOn(one) && new RegExp(source).test(nameOf(one)));
  found?.scrollIntoView({ block: "center" });
  return found;
}

function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason}`));
}

export async function launch({ driver: program, ...capabilities }) {
  const port = await findFreePort("127.0.0.1");
  const options = { port, args: [`--port=${port}`], hostname: "127.0.0.1" };
  const service = new DriverService(which.sync(program), options);
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  await driver.manage().window().setRect({ width: 500, height: 850 });
  const faults = [];
  const collectFaults = async () =>
    faults.push(...(await driver.executeScript("return window.faults?.splice(0) ?? []")));
  const load = async (go) => {
    await collectFaults();
    await go();
    await driver.executeScript(noteFaults);
  };
  return {
    open: (url) => load(() => driver.get("about:blank").then(() => driver.get(url))),
    reload: () => load(() => driver.navigate().refresh()),
    url: () => driver.getCurrentUrl(),
    text: (selector) => driver.executeScript("return document.querySelector(arguments[0])?.innerText ?? ''", selector),
    type: (selector, text) => patiently(() => driver.findElement(By.css(selector)).sendKeys(text)),
    faults: () => collectFaults().then(() => faults.splice(0)),
    screenshot: () => driver.takeScreenshot(),
    async tap(name, selector = ".button, button, a") {
      await sleep(BETWEEN_TAPS_MS);
      await patiently(async () => {
        const control = await driver.executeScript(controlNamed, name.source, selector);
        if (!control) throw new Error(`Nothing in reach is called ${name}`);
        await control.click();
      });
    },
    quit: () => driver.quit().finally(() => service.kill()),
  };
}
