/** What a supervisor or a load balancer asks of a process. */
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { Hono } from "hono";
import type { Platform } from "#platform/index.ts";

const PATIENCE_MS = 5000;
const FRESH = { "cache-control": "no-store" };

export function healthChecks({ db, files, log }: Platform): Hono {
  const checks = {
    database: () => db.execute(sql`select 1`),
    files: async () => (await files.receive([Uint8Array.of(0)], 1))?.discard(),
  };

  async function passes(name: string, check: () => Promise<unknown>): Promise<boolean> {
    const tooLate = sleep(PATIENCE_MS, false, { ref: false });
    return Promise.race([check().then(() => true), tooLate]).catch((error: unknown) => {
      log.error("not ready", error, { check: name });
      return false;
    });
  }

  // Anyone may ask, so those who ask at once share one answer, and cannot make the disk work any harder.
  let pending: Promise<[boolean, boolean]> | undefined;
  function examine(): Promise<[database: boolean, files: boolean]> {
    pending ??= Promise.all([passes("database", checks.database), passes("files", checks.files)]).finally(() => {
      pending = undefined;
    });
    return pending;
  }

  return new Hono()
    .get("/health", (context) => context.json({ status: "ok" }, 200, FRESH))
    .get("/ready", async (context) => {
      const [database, files] = await examine();
      const isReady = database && files;
      return context.json({ status: isReady ? "ok" : "failing", database, files }, isReady ? 200 : 503, FRESH);
    });
}
