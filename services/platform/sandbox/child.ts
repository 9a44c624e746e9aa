import { Worker } from "node:worker_threads";
import { programPath } from "../package-files.ts";
import type { ChildMessage } from "./protocol.ts";

/** The body of a sandboxed process: performs each task that the parent sends. */
export function serveTasks<Task, Progress, Result>(
  perform: (task: Task, report: (progress: Progress) => void) => Promise<Result>,
): void {
  new Worker(programPath("memory-watchdog"), { workerData: process.argv[2] }).unref();
  const send = (message: ChildMessage<Progress, Result>): void => void process.send?.(message);

  process.on("disconnect", () => process.exit());
  // Ctrl+C reaches the whole process group. The parent decides when this one ends, or a file would get the blame.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("message", (task: Task) => {
    perform(task, (progress) => send({ type: "progress", progress })).then(
      (result) => send({ type: "done", result, residentBytes: process.memoryUsage.rss() }),
      (error: unknown) => send({ type: "threw", stack: error instanceof Error ? (error.stack ?? "") : String(error) }),
    );
  });
}
