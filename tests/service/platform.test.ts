import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { migrate } from "#platform/database/migrate.ts";
import { openJobs } from "#platform/jobs.ts";
import { packagePath } from "#platform/package-files.ts";
import { POSTGRES, scratchFolder } from "../support/data.ts";
import { useProduct } from "../support/product.ts";

const product = useProduct();
const rowsOf = (query) => product.db.execute(query);

describe("a transaction", () => {
  it("takes in every query made inside it, and keeps out those made beside it", async () => {
    const { db } = product;
    await rowsOf(sql`create table scratch (word text)`);
    const failing = db.transaction(async () => {
      await Promise.all(["a", "b"].map((word) => rowsOf(sql`insert into scratch values (${word})`)));
      await db.transaction(() => rowsOf(sql`insert into scratch values ('nested')`));
      throw new Error("undo");
    });
    await Promise.all([expect(failing).rejects.toThrow("undo"), rowsOf(sql`insert into scratch values ('beside')`)]);
    expect(await rowsOf(sql`select word from scratch`)).toEqual([{ word: "beside" }]);
  });

  it.runIf(POSTGRES)("keeps its later queries when another one ends meanwhile", async () => {
    const { db } = product;
    await rowsOf(sql`create table overlapping (word text)`);
    let resume;
    const failing = db.transaction(async () => {
      await new Promise((resolve) => {
        resume = resolve;
      });
      await rowsOf(sql`insert into overlapping values ('undone')`);
      throw new Error("undo");
    });
    await expect.poll(() => resume).toBeDefined();
    await db.transaction(() => rowsOf(sql`insert into overlapping values ('kept')`));
    resume();
    await expect(failing).rejects.toThrow("undo");
    expect(await rowsOf(sql`select word from overlapping`)).toEqual([{ word: "kept" }]);
  });

  it("fails when a statement in it failed, even if that error was caught", async () => {
    const swallowing = product.db.transaction(() => rowsOf(sql`select 1 / 0`).catch(() => "all is well"));
    await expect(swallowing).rejects.toThrow("division by zero");
  });
});

describe("a job", () => {
  async function queueWith(worker) {
    const queue = { name: `test-${crypto.randomUUID().slice(0, 8)}`, data: z.object({ word: z.string() }) };
    const jobs = await openJobs({ ...product.platform, queues: [queue], isSoleProcess: false });
    onTestFinished(jobs.stop);
    jobs.work(queue, worker);
    return (word) => jobs.enqueue(queue, { word });
  }

  it("runs only if its transaction commits", async () => {
    const done = [];
    const enqueue = await queueWith({ run: async ({ word }) => void done.push(word) });
    await product.db.transaction(() => enqueue("undone").then(() => Promise.reject(new Error()))).catch(() => {});
    await product.db.transaction(() => enqueue("kept"));
    await expect.poll(() => done).toEqual(["kept"]);
  });

  it("that was archived before it ran is run at the next start", async () => {
    const queue = { name: "test-archived", data: z.object({ word: z.string() }) };
    const open = () => openJobs({ ...product.platform, queues: [queue], isSoleProcess: false });
    const before = await open();
    await before.enqueue(queue, { word: "late" });
    await before.stop();
    await rowsOf(sql`with old as (delete from pgboss.job where name = 'test-archived' returning *)
      insert into pgboss.archive select * from old`);
    const [after, done] = [await open(), []];
    onTestFinished(after.stop);
    after.work(queue, { run: async ({ word }) => void done.push(word) });
    await expect.poll(() => done).toEqual(["late"]);
  });

  it("is tried again when it fails, and is given up in the end", async () => {
    let [attempts, givenUp] = [0, false];
    const enqueue = await queueWith({
      async run({ word }) {
        if (word === "nudge") return;
        attempts++;
        // A new job wakes the lane, which would otherwise rest after each failure.
        await enqueue("nudge");
        throw new Error("always fails");
      },
      async giveUp() {
        givenUp = true;
      },
    });
    await enqueue("bad");
    await expect.poll(() => givenUp).toBe(true);
    expect(attempts).toBe(8);
    expect(product.errors.splice(0)).toHaveLength(8);
  });
});

describe("migrations", () => {
  const RELEASED = packagePath("services/schema/migrations");

  async function withFurther(...statements) {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    cpSync(RELEASED, path, { recursive: true });
    const journal = structuredClone((await import(`${RELEASED}/meta/_journal.json`)).default);
    for (const [index, statement] of statements.entries()) {
      journal.entries.push({ tag: `further-${index}`, when: 0, breakpoints: true });
      writeFileSync(join(path, `further-${index}.sql`), statement);
    }
    writeFileSync(join(path, "meta/_journal.json"), JSON.stringify(journal));
    return path;
  }

  it("apply all together or not at all, and then keep an older program out", async () => {
    const exists = async () => (await rowsOf(sql`select to_regclass('later') is not null as found`))[0].found;
    await expect(migrate(product.db, await withFurther("create table later ()", "not SQL"))).rejects.toThrow();
    expect(await exists()).toBe(false);
    await migrate(product.db, await withFurther("create table later ()"));
    expect(await exists()).toBe(true);
    await expect(migrate(product.db, RELEASED)).rejects.toThrow("Run a newer version");
  });
});
