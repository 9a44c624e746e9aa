import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const candidates = process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : [...onPath, ON_MACOS];
  return candidates.find((path) => existsSync(path));
}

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
