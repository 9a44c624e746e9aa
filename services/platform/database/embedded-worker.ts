// PGlite blocks its thread for as long as a query runs, so it gets a thread of its own.
import { parentPort, workerData } from "node:worker_threads";
import type { Statement } from "./driver.ts";
import { openDurablePglite } from "./durable-pglite.ts";

/** The main thread sends one request at a time, and waits for its answer. */
export type WorkerRequest = { type: "run"; statement: Statement } | { type: "close" };

export type WorkerMessage =
  | { type: "rows"; rows: unknown[] }
  | { type: "error"; message: string; code: unknown }
  | { type: "crash"; cause: string }
  | { type: "notification"; channel: string; payload: string };

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const database = await openDurablePglite(String(workerData), (cause) => {
  post({ type: "crash", cause });
  // This ends the thread alone, and at once. The next opening recovers from the log.
  process.exit(1);
});
database.onNotification((channel, payload) => post({ type: "notification", channel, payload }));

async function answer(request: WorkerRequest): Promise<unknown[]> {
  if (request.type === "close") return database.close().then(() => []);
  const { text, params, rowMode } = request.statement;
  const result = params?.length
    ? await database.query(text, params, { rowMode })
    : (await database.exec(text, { rowMode })).at(-1);
  return result?.rows ?? [];
}

parentPort?.on("message", (request: WorkerRequest) => {
  answer(request).then(
    (rows) => post({ type: "rows", rows }),
    (error: Error & { code?: string }) => post({ type: "error", message: error.message, code: error.code }),
  );
});
