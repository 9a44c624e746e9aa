import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell first: it opens a new profile several times faster.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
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
