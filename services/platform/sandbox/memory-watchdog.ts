// A thread inside the sandboxed process, so that it still runs while the main thread is stuck in a loop. It watches
// resident memory, because heap limits miss buffers and WebAssembly.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { OVER_MEMORY_MARK } from "./protocol.ts";

const limitBytes = Number(workerData);
const parent = process.ppid;

setInterval(() => {
  const isOver = process.memoryUsage.rss() > limitBytes;
  if (isOver) writeSync(2, `${OVER_MEMORY_MARK}\n`);
  if (isOver || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 50);
