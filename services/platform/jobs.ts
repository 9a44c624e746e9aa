import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import { z } from "zod";
import type { Database } from "./database/index.ts";
import { isDiskFull } from "./disk-space.ts";
import type { Log } from "./log.ts";
import type { Signals } from "./signals.ts";

/** A kind of background work. Its name and data are stored, so they must stay readable by later versions. */
export type Queue<Data extends object> = { name: string; data: z.ZodType<Data> };

export type JobWorker<Data> = {
  lanes?: number;
  /** May run again after a crash, even after it has finished, so a second run must change nothing. */
  run(data: Data): Promise<void>;
  /** Called in place of `run` once that has been tried too often, so that nothing waits on the job for ever. */
  giveUp?(data: Data): Promise<void>;
  /** Called at shutdown, to cut long work short. A `run` that then throws is taken up again at the next start. */
  interrupt?(): void;
};

export type Jobs = {
  /**
   * Inside a transaction, the job exists only if that commits. Owners take turns: a job goes before those of anyone who
   * has more of them waiting.
   */
  enqueue<Data extends object>(queue: Queue<Data>, data: Data, owner?: string): Promise<void>;
  work<Data extends object>(queue: Queue<Data>, worker: JobWorker<Data>): void;
  /** Takes no new job, and resolves when the running ones have ended. */
  stop(): Promise<void>;
};

/** A running job renews its lease. One whose process died stops doing so, and is taken up again when it runs out. */
const LEASE_SECONDS = 10;
const RENEW_EVERY_MS = 2500;
const MOST_ATTEMPTS = 8;
/** Past this many of one owner's, jobs simply run in the order in which they came. */
const MOST_TURNS = 50;
const SPACE_EVERY_MS = 10_000;

type Options = {
  db: Database;
  signals: Signals;
  log: Log;
  queues: readonly { name: string }[];
  /** No other process uses this database, so any job that is marked as running was cut off. */
  isSoleProcess: boolean;
};

/** Those that wait or run, oldest first. */
export async function unfinishedJobs(db: Database): Promise<{ queue: string; data: Record<string, unknown> }[]> {
  const made = await db.execute(sql`select 1 where to_regclass('pgboss.job') is not null`);
  if (made.length === 0) return [];
  return db.execute(sql`select name as queue, data from pgboss.job where state < 'completed' order by created_on`);
}

export async function dropAllJobs(db: Database): Promise<void> {
  await db.execute(sql`delete from pgboss.job`);
}

export async function openJobs({ db, signals, log, queues, isSoleProcess }: Options): Promise<Jobs> {
  const boss = new PgBoss({
    db: { executeSql: async (text, params) => ({ rows: await db.run({ text, params }) }) },
    schedule: false,
    // Its upkeep would archive a job that has waited for 14 days, and whatever waits for that job would wait for ever.
    supervise: false,
  });
  boss.on("error", (error) => log.error("job queue failed", error));
  // Processes that start together would collide over pg-boss's tables. Each step takes the lock anew, because the
  // first ends the transaction with a commit of its own.
  for (const step of [
    () => boss.start(),
    ...queues.map(
      ({ name }) =>
        () =>
          boss.createQueue(name),
    ),
  ]) {
    await db.transaction(async () => {
      await db.lock("job queues");
      await step();
    });
  }

  if (isSoleProcess) await db.execute(sql`update pgboss.job set started_on = 'epoch' where state = 'active'`);
  await boss.expire();
  const reclaiming = setInterval(
    () => boss.expire().catch((error) => log.error("reclaiming jobs failed", error)),
    (LEASE_SECONDS * 1000) / 2,
  ).unref();

  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const lanes: Promise<void>[] = [];

  /** A full disk is not the job's fault, so waiting for space costs it no attempt. */
  async function whenThereIsSpace(work: () => Promise<void>): Promise<void> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isDiskFull(error)) throw error;
        log.error("job waits for disk space", error);
        await sleep(SPACE_EVERY_MS, undefined, { signal: stopping.signal });
      }
    }
  }

  /** Whether the next job should be tried at once. After a failure it should not: the cause may need a moment. */
  async function runNext<Data extends object>({ name, data }: Queue<Data>, worker: JobWorker<Data>): Promise<boolean> {
    const [job] = await boss.fetch(name, { includeMetadata: true });
    if (!job) return false;
    const renew = sql`update pgboss.job set started_on = now() where name = ${name} and id = ${job.id}`;
    const renewing = setInterval(() => db.execute(renew).catch(() => {}), RENEW_EVERY_MS);
    try {
      await whenThereIsSpace(async () => {
        if (job.retryCount < MOST_ATTEMPTS) await worker.run(data.parse(job.data));
        else await worker.giveUp?.(data.parse(job.data));
      });
      await boss.deleteJob(name, job.id);
      return true;
    } catch (error) {
      if (!stopping.signal.aborted) log.error("job failed", error, { queue: name, job: job.id });
      await boss.fail(name, job.id);
      return false;
    } finally {
      clearInterval(renewing);
    }
  }

  // pg-boss's own worker sleeps between jobs. This one wakes on a signal and drains the queue.
  async function runLane<Data extends object>(queue: Queue<Data>, worker: JobWorker<Data>): Promise<void> {
    for await (const _ of signals.watch([`job:${queue.name}`], 2000, stopping.signal)) {
      try {
        while (!stopping.signal.aborted && (await runNext(queue, worker)));
      } catch (error) {
        log.error("job queue failed", error, { queue: queue.name });
      }
    }
  }

  const jobs: Jobs = {
    async enqueue({ name }, data, owner) {
      const earlier = owner
        ? await db.execute(sql`select 1 from pgboss.job
        where name = ${name} and singleton_key = ${owner} and state < 'completed' limit ${MOST_TURNS}`)
        : [];
      const turn = { singletonKey: owner, priority: -earlier.length };
      const id = await boss.send(name, data, {
        ...turn,
        expireInSeconds: LEASE_SECONDS,
        retryLimit: MOST_ATTEMPTS * 2,
      });
      if (!id) throw new Error(`The queue "${name}" was not given to openJobs`);
      await signals.send(`job:${name}`);
    },
    work(queue, worker) {
      stopping.signal.addEventListener("abort", () => worker.interrupt?.());
      for (let lane = 0; lane < (worker.lanes ?? 1); lane++) lanes.push(runLane(queue, worker));
    },
    async stop() {
      stopping.abort();
      clearInterval(reclaiming);
      await Promise.all(lanes);
      await boss.stop({ graceful: false });
    },
  };

  // Stored data may hold jobs that were archived before they ran.
  await db.transaction(async () => {
    for (const { name } of queues) {
      const archived = await db.execute<{ data: object }>(
        sql`delete from pgboss.archive where name = ${name} and state < 'active' returning data`,
      );
      for (const { data } of archived) await jobs.enqueue({ name, data: z.looseObject({}) }, data);
    }
  });
  return jobs;
}
