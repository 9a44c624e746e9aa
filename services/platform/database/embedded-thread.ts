import { Worker } from "node:worker_threads";
import { diskFull, hasRoom } from "../disk-space.ts";
import { programPath } from "../package-files.ts";
import type { WorkerMessage, WorkerRequest } from "./embedded-worker.ts";

/** One life of the embedded database, from its opening to its closing or its crash. */
export type Thread = {
  /** One at a time. Once the thread has ended, every request fails with the cause. */
  ask(request: WorkerRequest): Promise<unknown[]>;
  /** Gives the cause. */
  ended: Promise<Error>;
  isAlive(): boolean;
  close(): Promise<void>;
};

export function startThread(folder: string, onNotification: (channel: string, payload: string) => void): Thread {
  const worker = new Worker(programPath("embedded-database"), { workerData: folder, execArgv: [] });
  let waiting: { resolve: (rows: unknown[]) => void; reject: (error: Error) => void } | undefined;
  let crash = "";
  let isAlive = true;

  worker.on("message", (message: WorkerMessage) => {
    if (message.type === "rows") waiting?.resolve(message.rows);
    else if (message.type === "error")
      waiting?.reject(Object.assign(new Error(message.message), { code: message.code }));
    else if (message.type === "crash") crash ||= message.cause;
    else onNotification(message.channel, message.payload);
  });
  worker.on("error", (error) => {
    crash ||= String(error);
  });

  const ended = new Promise((resolve) => worker.once("exit", resolve)).then(async () => {
    isAlive = false;
    const isFull = /No space left|quota exceeded/i.test(crash) || !(await hasRoom(folder));
    const cause = isFull ? diskFull(folder) : new Error(`The embedded database has stopped. ${crash}`.trim());
    waiting?.reject(cause);
    return cause;
  });

  function ask(request: WorkerRequest): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      if (!isAlive) return ended.then(reject);
      waiting = { resolve, reject };
      worker.postMessage(request);
    });
  }

  return {
    ask,
    ended,
    isAlive: () => isAlive,
    async close() {
      if (isAlive) await ask({ type: "close" }).finally(() => worker.terminate());
    },
  };
}
