/** The latest post from each page of the portal, and how it ended. The responses arrive encrypted. */
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNotNull, lt, ne, not, or, type SQL, sql } from "drizzle-orm";
import type { EarlierPost, Post } from "#contract/common/idempotency/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { formPosts } from "#schema/common/idempotency.ts";

/** A post that has not ended by then may have lost its process, so a repeat stops waiting for it and runs itself. */
const LEASE_SECONDS = 45;
const POLL_MS = 100;
const RESPONSE_KEPT_FOR_MS = 3600_000;
const PAGE_REMEMBERED_FOR_MS = 30 * 24 * 3600_000;

const IS_LAPSED = sql<boolean>`(not ${formPosts.hasEnded}
  and ${formPosts.createdAt} < clock_timestamp() - make_interval(secs => ${LEASE_SECONDS}))`;

function is({ page, content }: Post): SQL | undefined {
  return and(eq(formPosts.page, page), eq(formPosts.content, content));
}

export async function beginPost(db: Database, post: Post): Promise<EarlierPost> {
  const afresh = { ...post, hasEnded: false, isPage: false, response: null, createdAt: sql`clock_timestamp()` };
  const begun = await db
    .insert(formPosts)
    .values(post)
    .onConflictDoUpdate({
      target: formPosts.page,
      set: afresh,
      setWhere: or(ne(formPosts.content, post.content), IS_LAPSED),
    })
    .returning({ page: formPosts.page });
  if (begun.length > 0) return { state: "none" };
  const earlier = await findPost(db, post);
  return earlier.state === "none" ? beginPost(db, post) : earlier;
}

export async function findPost(db: Database, post: Post): Promise<EarlierPost> {
  for (; ; await sleep(POLL_MS)) {
    const [earlier] = await db
      .select()
      .from(formPosts)
      .where(and(is(post), not(IS_LAPSED)));
    if (!earlier) return { state: "none" };
    if (earlier.response) return { state: "answered", response: earlier.response };
    if (earlier.hasEnded) return { state: "expired" };
  }
}

export async function keepResponse(db: Database, post: Post, response: string, isPage: boolean): Promise<void> {
  await db.update(formPosts).set({ hasEnded: true, isPage, response }).where(is(post));
}

export async function abandonPost(db: Database, post: Post): Promise<void> {
  await db.delete(formPosts).where(and(is(post), not(formPosts.hasEnded)));
}

/** A browser posts again when it reloads a page that answered a post, so those posts are remembered for longer. */
export async function forgetOldPosts({ db }: { db: Database }, now: Date): Promise<void> {
  const isOlderThan = (milliseconds: number): SQL => lt(formPosts.createdAt, new Date(now.getTime() - milliseconds));
  const isOld = isOlderThan(RESPONSE_KEPT_FOR_MS);
  await db.delete(formPosts).where(or(and(isOld, not(formPosts.isPage)), isOlderThan(PAGE_REMEMBERED_FOR_MS)));
  await db
    .update(formPosts)
    .set({ response: null })
    .where(and(isOld, isNotNull(formPosts.response)));
}
