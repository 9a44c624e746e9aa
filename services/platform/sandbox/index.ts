import { type ChildProcess, fork } from "node:child_process";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { type ChildMessage, OVER_MEMORY_MARK } from "./protocol.ts";

export type SandboxLimits = {
  /** How long a task may go without finishing or reporting progress. */
  quietSeconds: number;
  totalSeconds: number;
  memoryMegabytes: number;
};

export type Outcome<Result> =
  | { ended: "done"; result: Result }
  | { ended: "too-slow"; seconds: number }
  | { ended: "too-heavy" }
  | { ended: "crashed"; detail: string };

export type Sandbox<Task, Progress, Result> = {
  /** Rejects only when the sandbox is closed or the task is cancelled meanwhile, which is no fault of the task. */
  run(task: Task, onProgress?: (progress: Progress) => void, cancelled?: AbortSignal): Promise<Outcome<Result>>;
  close(): void;
};

/** WebAssembly never gives memory back, so a process that has grown past this is replaced rather than kept warm. */
const KEEP_WARM_BYTES = 400 * MEGABYTE;

/** Starting a process takes longer than most tasks, so those that a burst of work needed are kept until it is over. */
const KEEP_SPARE_MS = 3000;

/** Runs tasks in child processes of `program`, one task in each at a time, and keeps one of them warm. */
export function openSandbox<Task extends object, Progress, Result>(
  program: string,
  limits: SandboxLimits,
): Sandbox<Task, Progress, Result> {
  const children = new Set<ChildProcess>();
  let isClosed = false;
  let running = 0;
  const warm = [start()];
  const dropSpares = setTimeout(() => {
    for (const spare of warm.splice(0, running > 0 ? warm.length : warm.length - 1)) spare.kill("SIGKILL");
  }, KEEP_SPARE_MS).unref();

  function start(): ChildProcess {
    const child = fork(program, [String(limits.memoryMegabytes * MEGABYTE)], {
      // Above the watchdog's limit, so that the watchdog acts first and every excess ends in the same way.
      execArgv: [`--max-old-space-size=${limits.memoryMegabytes * 2}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    children.add(child);
    child.stderr?.resume();
    child.on("error", () => child.kill("SIGKILL"));
    child.on("close", () => children.delete(child));
    return child;
  }

  async function run(
    task: Task,
    onProgress?: (progress: Progress) => void,
    cancelled?: AbortSignal,
  ): Promise<Outcome<Result>> {
    if (isClosed) throw new Error("The sandbox is closed");
    const latest = warm.pop();
    const child = latest?.connected ? latest : start();
    const kill = (): void => void child.kill("SIGKILL");
    cancelled?.addEventListener("abort", kill);
    running++;
    const { outcome, isReusable } = await supervise<Progress, Result>(child, task, limits, onProgress);
    running--;
    cancelled?.removeEventListener("abort", kill);
    if (isClosed) throw new Error("The sandbox was closed during a task");
    if (isReusable && !child.killed) warm.push(child);
    else kill();
    if (warm.length === 0) warm.push(start());
    // Tasks that come one at a time need no spare, however often they come.
    if (running > 0) dropSpares.refresh();
    cancelled?.throwIfAborted();
    return outcome;
  }

  function close(): void {
    isClosed = true;
    clearTimeout(dropSpares);
    for (const child of children) child.kill("SIGKILL");
  }

  return { run, close };
}

function supervise<Progress, Result>(
  child: ChildProcess,
  task: object,
  { quietSeconds, totalSeconds }: SandboxLimits,
  onProgress?: (progress: Progress) => void,
): Promise<{ outcome: Outcome<Result>; isReusable: boolean }> {
  return new Promise((resolve) => {
    let lastErrors = "";
    const allow = (seconds: number): NodeJS.Timeout =>
      setTimeout(() => end({ ended: "too-slow", seconds }), seconds * 1000);
    const quiet = allow(quietSeconds);
    const total = allow(totalSeconds);

    function end(outcome: Outcome<Result>, isReusable = false): void {
      clearTimeout(quiet);
      clearTimeout(total);
      child.off("message", onMessage).off("close", onClose).stderr?.off("data", onErrors);
      resolve({ outcome, isReusable });
    }
    function onMessage(message: ChildMessage<Progress, Result>): void {
      if (message.type === "progress") {
        quiet.refresh();
        onProgress?.(message.progress);
      } else if (message.type === "threw") end({ ended: "crashed", detail: message.stack });
      else end({ ended: "done", result: message.result }, message.residentBytes < KEEP_WARM_BYTES);
    }
    function onErrors(chunk: Buffer): void {
      lastErrors = (lastErrors + chunk).slice(-2000);
    }
    function onClose(): void {
      end(lastErrors.includes(OVER_MEMORY_MARK) ? { ended: "too-heavy" } : { ended: "crashed", detail: lastErrors });
    }

    child.on("message", onMessage).on("close", onClose).stderr?.on("data", onErrors);
    child.send(task);
  });
}
