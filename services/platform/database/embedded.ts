import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { diskFull, hasRoom, isDiskFull } from "../disk-space.ts";
import { syncTree } from "../durable-files.ts";
import { takeTurns } from "../in-turn.ts";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { programPath } from "../package-files.ts";
import type { Driver, Run } from "./driver.ts";
import { startThread, type Thread } from "./embedded-thread.ts";

/** Each minor version of PGlite refuses the folders of the others, so a folder records the one that made it. */
export const EMBEDDED_FORMAT = "pglite-0.6";
const FORMAT_FILE = "fair-review-format";

const UPKEEP_EVERY_MS = 5 * 60_000;

/** `lost` gives the cause once the database has crashed and will answer no more. */
export type EmbeddedDriver = Driver & { lost: Promise<Error> };

/** The caller must hold the data folder's lock: PGlite lets a second process in, and then loses rows. */
export async function openEmbedded(folder: string, log: Log, upkeepEveryMs = UPKEEP_EVERY_MS): Promise<EmbeddedDriver> {
  if (!existsSync(folder)) await create(folder);
  const format = await readFile(join(folder, FORMAT_FILE), "utf8").catch(() => "unknown");
  if (format !== EMBEDDED_FORMAT) {
    throw new OperatorError({
      zh:
        `${folder} 中数据库的格式是“${format}”，而当前版本只能读取“${EMBEDDED_FORMAT}”。` +
        "数据未作改动。如需迁移，请先用原来的版本运行 `fair-review backup 文件`，" +
        "再用当前版本运行 `fair-review restore --replace 文件`。",
      en:
        `The database in ${folder} has the format "${format}", and this version reads "${EMBEDDED_FORMAT}". ` +
        "It was left untouched. To move it, run `fair-review backup FILE` with the version that wrote it, " +
        "and then `fair-review restore --replace FILE` with this one.",
    });
  }

  const driver = createDriver(folder);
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
  const aside = `${folder}.new`;
  const clear = (): Promise<void> => rm(aside, { recursive: true, force: true, maxRetries: 5 });
  await clear();
  await mkdir(aside, { recursive: true });
  // The maker of an interrupted start may still be writing, so each has a folder of its own.
  const unfinished = join(aside, randomUUID());
  await promisify(execFile)(process.execPath, [programPath("embedded-maker"), unfinished]).catch(async (error) => {
    throw (await hasRoom(aside)) ? error : diskFull(folder);
  });
  await writeFile(join(unfinished, FORMAT_FILE), EMBEDDED_FORMAT);
  await syncTree(unfinished);
  await rename(unfinished, folder);
  await clear();
}

/** A crash for want of space is waited out: calls fail with that cause, and the first after it opens the folder again. */
function createDriver(folder: string): EmbeddedDriver {
  const listeners: { channel: string; onMessage: (payload: string) => void }[] = [];
  const inTurn = takeTurns();
  let isClosed = false;
  let giveUp: (cause: Error) => void;
  const lost = new Promise<Error>((resolve) => (giveUp = resolve));

  function start(): Thread {
    const started = startThread(folder, (heard, payload) => {
      for (const { channel, onMessage } of listeners) if (channel === heard) onMessage(payload);
    });
    started.ended.then((cause) => isClosed || isDiskFull(cause) || giveUp(cause));
    return started;
  }
  let thread = start();

  const ask: Run = (statement) => thread.ask({ type: "run", statement });

  // There is one connection, so whoever reserves it holds it until their whole transaction has ended.
  function reserve<T>(work: (run: Run) => Promise<T>): Promise<T> {
    return inTurn(async () => {
      if (!isClosed && !thread.isAlive() && isDiskFull(await thread.ended) && (await hasRoom(folder))) {
        thread = start();
        for (const { channel } of listeners) await ask({ text: `listen "${channel}"` });
      }
      return work(ask);
    });
  }

  const run: Run = (statement) =>
    reserve(() =>
      ask(statement).catch(async (error: unknown) => {
        // pg-boss sends its own `begin`. Left open after a failure, that would fail every later statement.
        await ask({ text: "rollback" }).catch(() => {});
        throw error;
      }),
    );

  return {
    run,
    reserve,
    lost,
    async listen(channel, onMessage) {
      listeners.push({ channel, onMessage });
      await run({ text: `listen "${channel}"` });
    },
    close() {
      isClosed = true;
      return inTurn(() => thread.close());
    },
  };
}
