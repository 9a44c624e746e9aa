import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This module runs from services/platform in tests and from build/node otherwise, so the root is searched for.
function findRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) || folder === dirname(folder) ? folder : findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, wherever it is installed and whatever the working folder. */
export function packagePath(path: string): string {
  return join(root, path);
}

/** The built entry of a thread or child process, as named in scripts/build-node.js. */
export function programPath(
  name:
    | "cli"
    | "analysis"
    | "annotation"
    | "sheets"
    | "web-pages"
    | "sheet-writer"
    | "rule-trial"
    | "mending"
    | "memory-watchdog"
    | "embedded-database"
    | "embedded-maker",
): string {
  return packagePath(`build/node/${name}.js`);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}
