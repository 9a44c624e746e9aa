// `npm run bench [-- NAME…]`: each benchmark in a process of its own, one after another. Run it on an idle machine.
import { spawnSync } from "node:child_process";

const BENCHMARKS = new Map([
  ["engine", "scripts/engine/bench.ts"],
  ["tasks", "scripts/bench/tasks.ts"],
  ["search", "scripts/bench/search.ts"],
  ["monitoring", "scripts/bench/monitoring.ts"],
  ["upload", "scripts/bench/upload.ts"],
  ["list", "scripts/bench/list.ts"],
  ["bystander", "scripts/bench/bystander.ts"],
  ["office", "scripts/bench/office/index.ts"],
  ["slow-line", "scripts/bench/slow-line.ts"],
  ["endurance", "scripts/bench/endurance.ts"],
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
for (const name of names) {
  const script = BENCHMARKS.get(name);
  console.log(
    script ? `\n== ${name}` : `There is no benchmark "${name}". There are: ${[...BENCHMARKS.keys()].join(", ")}.`,
  );
  if (!script || spawnSync(process.execPath, ["--import", "tsx", script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
