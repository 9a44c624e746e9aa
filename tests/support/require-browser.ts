import { findBrowser } from "../../scripts/harness/find-browser.ts";

export function setup() {
  if (findBrowser()) return undefined;
  const warning = "NO BROWSER FOUND: the browser tests are NOT run. Install Chromium, or set CHROMIUM_PATH.";
  // Said at the end too, where it is seen, and failing only then so that the other tests still run.
  const shout = () => console.error(`\n${"!".repeat(warning.length)}\n${warning}\n${"!".repeat(warning.length)}\n`);
  shout();
  return () => {
    shout();
    if (process.env.CI === "true") process.exitCode = 1;
  };
}
