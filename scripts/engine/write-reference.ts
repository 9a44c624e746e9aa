import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { REFERENCE_FILE, reference } from "./reference.ts";

writeFileSync(REFERENCE_FILE, reference());
execFileSync("npx", ["biome", "format", "--write", REFERENCE_FILE], { stdio: "inherit" });
