/** Whether the model answers. A job finds out, so that no page waits on a dead server. */
import { eq, lt, sql } from "drizzle-orm";
import { z } from "zod";
import type { ModelStatus } from "#contract/review/deep-analysis/endpoints.ts";
import { only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker, Queue } from "#platform/jobs.ts";
import type { Model } from "#platform/model/index.ts";
import { modelChecks } from "#schema/review/deep-analysis.ts";

export const checkQueue: Queue<object> = { name: "check-model", data: z.object({}) };

const targetOf = ({ name, host }: Model): string => `${name} ${host}`;

/** The last check's result. However many people look, the model is asked at most once a minute. */
export async function modelStatus({ db, jobs, model }: Platform): Promise<ModelStatus> {
  if (!model) return null;
  const target = targetOf(model);
  return db.transaction(async () => {
    const due = await db
      .insert(modelChecks)
      .values({ target })
      .onConflictDoUpdate({
        target: modelChecks.target,
        set: { askedAt: sql`now()`, isChecking: true },
        setWhere: lt(modelChecks.askedAt, sql`now() - interval '1 minute'`),
      })
      .returning();
    if (due.length > 0) await jobs.enqueue(checkQueue, {});
    const check = only(await db.select().from(modelChecks).where(eq(modelChecks.target, target)));
    return { ...check, name: model.name, host: model.host, checkedAt: check.checkedAt?.toISOString() ?? null };
  });
}

export function checkWorker({ db, model }: Platform): JobWorker<object> {
  const stopping = new AbortController();
  return {
    async run() {
      if (!model) return;
      const failure = await model.check(stopping.signal);
      await db
        .update(modelChecks)
        .set({ problem: failure?.notice ?? null, isChecking: false, checkedAt: new Date() })
        .where(eq(modelChecks.target, targetOf(model)));
    },
    interrupt: () => stopping.abort(),
  };
}
