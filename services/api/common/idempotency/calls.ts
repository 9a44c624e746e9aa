/** A call that is made twice with one key acts once, because its answer is kept in the same transaction. */
import { and, eq, lt } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { givenAnswers } from "#schema/common/idempotency.ts";

const KEPT_FOR_MS = 3600_000;

/** A refusal is thrown, and so is not kept: the same post can be tried again once its cause is mended. */
export function answerOnce(db: Database, userId: string, key: string, answer: () => Promise<string>): Promise<string> {
  return db.transaction(async () => {
    await db.lock(`answer ${userId} ${key}`);
    const [given] = await db
      .select()
      .from(givenAnswers)
      .where(and(eq(givenAnswers.userId, userId), eq(givenAnswers.key, key)));
    if (given) return given.body;
    const body = await answer();
    await db.insert(givenAnswers).values({ userId, key, body });
    return body;
  });
}

export async function forgetOldAnswers({ db }: { db: Database }, now: Date): Promise<void> {
  await db.delete(givenAnswers).where(lt(givenAnswers.createdAt, new Date(now.getTime() - KEPT_FOR_MS)));
}
