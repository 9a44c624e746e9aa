import { existsSync } from "node:fs";
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { syncTree } from "../durable-files.ts";
import { takeTurns } from "../in-turn.ts";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { programPath } from "../package-files.ts";
import type { Driver, Run } from "./driver.ts";
import type { WorkerMessage, WorkerRequest } from "./embedded-worker.ts";

/** Each minor version of PGlite refuses the folders of the others, so a folder records the one that made it. */
export const EMBEDDED_FORMAT = "pglite-0.6";
const FORMAT_FILE = "fair-review-format";

const UPKEEP_EVERY_MS = 5 * 60_000;

/** The caller must hold the data folder's lock: PGlite lets a second process in, and then loses rows. */
export async function openEmbedded(folder: string, log: Log, upkeepEveryMs = UPKEEP_EVERY_MS): Promise<Driver> {
  if (!existsSync(folder)) await create(folder);
  const format = await readFile(join(folder, FORMAT_FILE), "utf8").catch(() => "unknown");
  if (format !== EMBEDDED_FORMAT) {
    throw new OperatorError(
      `The database in ${folder} has the format "${format}", and this version reads "${EMBEDDED_FORMAT}". ` +
        "It was left untouched. To move it, run `fair-review backup FILE` with the version that wrote it, " +
        "and then `fair-review restore --replace FILE` with this one.",
    );
  }

  const driver = startWorker(folder);
  await driver.run({ text: "select 1" });

  // PGlite has no background processes, so without this the log and the dead rows would grow for ever.
  const upkeep = setTimeout(async () => {
    await driver
      .reserve((run) => run({ text: "vacuum (analyze)" }).then(() => run({ text: "checkpoint" })))
      .catch((error) => log.error("database upkeep failed", error));
    if (!isClosed) upkeep.refresh();
  }, upkeepEveryMs).unref();
  let isClosed = false;

  return {
    ...driver,
    close() {
      isClosed = true;
      clearTimeout(upkeep);
      return driver.close();
    },
  };
}

/** Made aside and then moved into place, so that a first start that is interrupted leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await startWorker(unfinished).close();
  await writeFile(join(unfinished, FORMAT_FILE), EMBEDDED_FORMAT);
  await syncTree(unfinished);
  await rename(unfinished, folder);
}

function startWorker(folder: string): Driver {
  const worker = new Worker(programPath("embedded-database"), { workerData: folder, execArgv: [] });
  const listeners: { channel: string; onMessage: (payload: string) => void }[] = [];
  let waiting: { resolve: (rows: unknown[]) => void; reject: (error: Error) => void } | undefined;
  let stopped: Error | undefined;
  const inTurn = takeTurns();

  worker.on("message", (message: WorkerMessage) => {
    if (message.type === "rows") waiting?.resolve(message.rows);
    else if (message.type === "error")
      waiting?.reject(Object.assign(new Error(message.message), { code: message.code }));
    else for (const { channel, onMessage } of listeners) if (channel === message.channel) onMessage(message.payload);
  });
  worker.on("error", (error) => {
    stopped = error;
  });
  worker.on("exit", () => {
    stopped ??= new Error("The embedded database has stopped");
    waiting?.reject(stopped);
  });

  function ask(request: WorkerRequest): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      if (stopped) return reject(stopped);
      waiting = { resolve, reject };
      worker.postMessage(request);
    });
  }

  // There is one connection, so whoever reserves it holds it until their whole transaction has ended.
  function reserve<T>(work: (run: Run) => Promise<T>): Promise<T> {
    return inTurn(() => work((statement) => ask({ type: "run", statement })));
  }

  const run: Run = (statement) => reserve((reserved) => reserved(statement));

  return {
    run,
    reserve,
    async listen(channel, onMessage) {
      listeners.push({ channel, onMessage });
      await run({ text: `listen "${channel}"` });
    },
    async close() {
      await reserve(() => ask({ type: "close" })).finally(() => worker.terminate());
    },
  };
}
