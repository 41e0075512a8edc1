import { useEffect, useState } from "react";
import { isPersistent } from "../storage/persistence.ts";

/** How a browser may come to clear what is stored. */
export type Risk = "seven-days" | "short-of-space" | "none";

/** Every browser on an iPhone is WebKit, and says so here. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/** Such an app is spared Safari's seven days, and shares none of its storage. */
export function isOnAppleHomeScreen(): boolean {
  return (
    IS_WEBKIT && (matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true)
  );
}

/** Undefined until the browser has answered. WebKit does not promise that a grant outweighs the seven days. */
export function useRisk(): Risk | undefined {
  const [isGranted, setGranted] = useState<boolean>();
  useEffect(() => {
    isPersistent().then(setGranted);
  }, []);
  if (IS_WEBKIT && !isOnAppleHomeScreen()) return "seven-days";
  if (isGranted === undefined) return undefined;
  return isGranted ? "none" : "short-of-space";
}
