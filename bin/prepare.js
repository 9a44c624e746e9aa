// npm runs this for an install from a git URL, which has to be built here, in npm's temporary clone. It also runs it
// for a plain `npm install` in a checkout, where there is nothing to do: the launcher builds when a build is needed.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { setUp } from "./checkout.js";

const clone = realpathSync(".");
const { INIT_CWD = clone, npm_config_global_prefix: prefix = "" } = process.env;

// The first of two runs is by an `npm install` that npm itself starts in the clone.
if (basename(clone).startsWith("git-clone") && realpathSync(INIT_CWD) !== clone) {
  // That install inherits --global, so instead of fetching the build's tools it links the clone in where the package
  // is about to be unpacked. That would also erase dependencies being unpacked there at the same time, so package.json
  // bundles one small package: npm unpacks a package that has `bundleDependencies` before all else.
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "fair-review");
  if (existsSync(target) && realpathSync(target) === clone) {
    unlinkSync(target);
    mkdirSync(target);
  }
  await setUp({ portal: true });
}
