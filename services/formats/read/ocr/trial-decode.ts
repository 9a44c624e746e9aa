import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

const SCRIPT = `require(process.argv[1]).loadImage(require("node:fs").readFileSync(0))`;
const TIMEOUT_MS = 20_000;

/**
 * @napi-rs/canvas 0.1.100 dies with a segmentation fault, rather than throwing, on a picture whose header it cannot
 * parse. No check of ours could foresee every such header, so each picture is first tried in a process of its own.
 */
export async function decodesSafely(file: Buffer): Promise<boolean> {
  const canvas = createRequire(import.meta.url).resolve("@napi-rs/canvas");
  const trial = spawn(process.execPath, ["--input-type=commonjs", "-e", SCRIPT, canvas], {
    env: { ...process.env, NODE_OPTIONS: "", DISABLE_SYSTEM_FONTS_LOAD: "1" },
    stdio: ["pipe", "ignore", "ignore"],
    timeout: TIMEOUT_MS,
  });
  // A broken pipe means that the process died, which its exit code says too.
  trial.stdin.on("error", () => undefined).end(file);
  const [code] = await once(trial, "exit");
  return code === 0;
}
