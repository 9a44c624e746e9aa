import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { packagePath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";

// Under build/, so that the child finds the package and its watchdog as the real one does.
const program = join(packagePath("build"), `sandbox-test-${process.pid}.js`);
const CHILD = `
  import { serveTasks } from "#platform/sandbox/child.ts";
  serveTasks(async ({ act }, report) => {
    const kept = [];
    if (act === "loop") for (;;);
    if (act === "buffers") for (;;) kept.push(Buffer.alloc(2 ** 24, 1));
    if (act === "wasm") for (;;) kept.push(new Uint8Array(new WebAssembly.Memory({ initial: 256 }).buffer).fill(1));
    if (act === "die") process.kill(process.pid, "SIGKILL");
    if (act === "throw") throw new Error("a bug");
    report("halfway");
    return process.pid;
  });`;

beforeAll(() =>
  build({
    stdin: { contents: CHILD, resolveDir: packagePath(".") },
    outfile: program,
    bundle: true,
    platform: "node",
    format: "esm",
  }),
);
afterAll(() => rmSync(program));

function sandboxWith(limits = {}) {
  const sandbox = openSandbox(program, { quietSeconds: 60, totalSeconds: 60, memoryMegabytes: 300, ...limits });
  onTestFinished(sandbox.close);
  return sandbox;
}

const burstOn = async (sandbox) =>
  (await Promise.all([sandbox.run({}), sandbox.run({})])).map(({ result }) => result).sort();

it("keeps its process warm between tasks, and passes progress on", async () => {
  const sandbox = sandboxWith();
  const progress = [];
  const first = await sandbox.run({}, (step) => progress.push(step));
  expect(await sandbox.run({})).toEqual(first);
  expect(progress).toEqual(["halfway"]);
});

it("keeps the processes of a burst until it is over, and then one of them", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const sandbox = sandboxWith();
  const first = await burstOn(sandbox);
  expect(await burstOn(sandbox)).toEqual(first);
  vi.advanceTimersByTime(10_000);
  expect((await burstOn(sandbox)).filter((pid) => first.includes(pid))).toHaveLength(1);
});

it("drops a spare process while single tasks keep coming", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const sandbox = sandboxWith();
  const first = await burstOn(sandbox);
  for (let second = 0; second < 10; second++) {
    const task = sandbox.run({});
    vi.advanceTimersByTime(1000);
    await task;
  }
  expect((await burstOn(sandbox)).filter((pid) => first.includes(pid))).toHaveLength(1);
});

it.each([
  ["buffers", "too-heavy"],
  ["wasm", "too-heavy"],
  ["die", "crashed"],
  ["throw", "crashed"],
])("ends a task that does %s as %s, and goes on with the next", async (act, ended) => {
  const sandbox = sandboxWith();
  expect(await sandbox.run({ act })).toMatchObject({ ended });
  expect(await sandbox.run({})).toMatchObject({ ended: "done" });
});

it("kills a task that never ends", async () => {
  expect(await sandboxWith({ quietSeconds: 1 }).run({ act: "loop" })).toEqual({ ended: "too-slow", seconds: 1 });
});

it("does not blame a task for a shutdown", async () => {
  const sandbox = sandboxWith();
  const running = sandbox.run({ act: "loop" });
  sandbox.close();
  await expect(running).rejects.toThrow("closed");
});
