import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { claimFiles, pictureTypeOf, type StoredFile } from "#api/common/files/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { membersOf } from "#api/identity/accounts/index.ts";
import { HOUR_MS, hasReached } from "#api/identity/rate-limits/index.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { MAX_SCREENSHOT_MEGABYTES } from "#contract/common/files/pictures.ts";
import type { feedbackEndpoints } from "#contract/identity/feedback/endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Context, PublicContext } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { feedback } from "#schema/identity/feedback.ts";

type Note = z.output<typeof feedbackEndpoints.send.input>;

const VISITORS_AN_HOUR = { fromOneAddress: 5, inAll: 100 };

export function sendFeedback(context: Context, { screenshotId, ...note }: Note): Promise<void> {
  const { db, caller, client } = context;
  return db.transaction(async () => {
    const [screenshot] = screenshotId ? await claimFiles(db, [screenshotId], caller.userId, "feedback") : [];
    if (screenshot) await screenshotType(context, screenshot);
    const from = { authorId: caller.userId, institutionId: caller.institutionId, address: client.address };
    await db.insert(feedback).values({ ...note, ...from, screenshotId });
    await tellAdministrators(context, caller.lineage);
  });
}

export function sendVisitorFeedback(context: PublicContext, note: Omit<Note, "screenshotId">): Promise<void> {
  const { db, client } = context;
  return db.transaction(async () => {
    await db.lock("visitor feedback");
    const hasHad = (most: number, matching?: SQL): Promise<boolean> =>
      hasReached(db, feedback, and(isNull(feedback.authorId), matching), { most, withinMs: HOUR_MS });
    const fromHere = eq(feedback.address, client.address);
    // The same words again are a form that was posted twice.
    if (
      await hasHad(
        1,
        and(
          fromHere,
          eq(feedback.content, note.content),
          sql`${feedback.contact} is not distinct from ${note.contact ?? null}`,
        ),
      )
    )
      return;
    if ((await hasHad(VISITORS_AN_HOUR.fromOneAddress, fromHere)) || (await hasHad(VISITORS_AN_HOUR.inAll)))
      throw new Refusal(notice("feedback.tooMany"));
    await db.insert(feedback).values({ ...note, address: client.address });
    await tellAdministrators(context, []);
  });
}

/** The nearest institution on the way up that has an administrator, or else the root. */
async function tellAdministrators(platform: Platform, lineage: readonly string[]): Promise<void> {
  const { db } = platform;
  const roots = await db
    .select()
    .from(institutions)
    .where(and(isNull(institutions.parentId), eq(institutions.isPersonal, false)));
  for (const institutionId of [...lineage.toReversed(), ...roots.map(({ id }) => id)]) {
    const administrators = (await membersOf(db, institutionId, ["administrator"])).map(({ id }) => id);
    if (administrators.length > 0)
      return sendMessage(platform, administrators, {
        what: notice("message.feedbackReceived"),
        link: "/feedbackInbox?show=open",
      });
  }
}

/** The media type of a file that is fit to be a screenshot. Any other is refused. */
export async function screenshotType(platform: Platform, file: StoredFile): Promise<string> {
  if (file.size > MAX_SCREENSHOT_MEGABYTES * MEGABYTE)
    throw Refusal.ofField("screenshot", notice("picture.tooLarge", { size: `${MAX_SCREENSHOT_MEGABYTES} MB` }));
  const type = await pictureTypeOf(platform, file);
  if (!type) throw Refusal.ofField("screenshot", notice("picture.unsupported"));
  return type;
}
