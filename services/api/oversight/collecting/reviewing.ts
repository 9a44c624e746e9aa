/** How a notice becomes a measure under review, and how one that does not concern businesses is set aside. */

import { and, desc, eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { isWholeTitle } from "#api/common/crawler/index.ts";
import { copyFiles } from "#api/common/files/index.ts";
import {
  addToBatch,
  type Document,
  dropFromBatch,
  loadParts,
  nextRevision,
  settleDetails,
} from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { siteNoticeLink } from "#contract/oversight/collecting/values.ts";
import { isAboutBusiness } from "#engine/index.ts";
import { STOCK_PHRASE } from "#formats/read/text/html-furniture.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { siteNotices, siteNoticeVersions } from "#schema/oversight/collecting.ts";
import { type Column, columnToManage, type NoticeRow } from "./access.ts";
import { NOTICE_STATE } from "./states.ts";

const LONGEST_EXCERPT = 200;

/** Does nothing if that version has its document already. Call it in a transaction that holds the column. */
export async function reviewLatestVersion(
  platform: Platform,
  { institutionId, ownerId }: Column,
  { id, title }: Pick<NoticeRow, "id" | "title">,
): Promise<void> {
  const { db } = platform;
  const [version] = await db
    .select()
    .from(siteNoticeVersions)
    .where(eq(siteNoticeVersions.noticeId, id))
    .orderBy(desc(siteNoticeVersions.fetchedAt))
    .limit(1);
  if (!version || version.documentId) return;
  // The document has a copy of its own, so the page stays on record if the document is removed.
  const fileId = (await copyFiles(platform, [version.fileId], ownerId, "document")).get(version.fileId);
  if (!fileId) throw new Refusal(notice("document.originalLost"));
  const documentId = await addToBatch(
    platform,
    { id: fileId, name: `${title}.mht` },
    {
      institutionId,
      ownerId,
      origin: "website",
      stage: "in-force",
      seriesId: id,
      revision: await nextRevision(db, id),
    },
  );
  await db.update(siteNoticeVersions).set({ documentId }).where(eq(siteNoticeVersions.id, version.id));
  await db.update(siteNotices).set({ documentId, excerpt: null }).where(eq(siteNotices.id, id));
}

/** Only a first version that was read whole and has no finding is set aside, since what was not read may be the point. */
export async function afterReview(platform: Platform, document: Document): Promise<void> {
  const { db } = platform;
  const { id, origin, seriesId, concernsBusiness, kind, risk, revision, run } = document;
  if (origin !== "website") return;
  const [row] = await db.select().from(siteNotices).where(eq(siteNotices.id, seriesId)).for("no key update");
  if (!row) return;

  const isFirstLook = revision === 1 && run === 1 && !row.isTakenBack && row.documentId === id;
  const own = isFirstLook && risk === "none" && kind === "policy" ? await ownTextOf(db, id) : undefined;
  if (own && !(concernsBusiness && isAboutBusiness([row.title, ...own]))) {
    const opening = own.join(" ");
    const excerpt = [...opening.slice(0, 2 * LONGEST_EXCERPT)].slice(0, LONGEST_EXCERPT).join("");
    await db.update(siteNotices).set({ excerpt }).where(eq(siteNotices.id, seriesId));
    return dropFromBatch(platform, document);
  }
  if (document.status === "failed") return;
  const { title, number, issuer, issuedOn } = row;
  await settleDetails(platform, id, {
    ...(isWholeTitle(title) && { title }),
    ...(number && { number }),
    ...(issuer && { issuer }),
    ...(issuedOn && { issuedOn }),
  });
}

/**
 * The text without the site's header, the metadata table and the footer, whose 政务服务 and 发布机构 would make every page
 * seem to concern businesses. A text of several parts is no passing notice, and gives nothing.
 */
async function ownTextOf(db: Database, documentId: string): Promise<string[] | undefined> {
  const [part, further] = await loadParts(db, documentId);
  if (!part || further) return undefined;
  const texts = part.blocks.map(({ text }) => text);
  const start = part.blocks.findIndex(({ text, annex }) => annex || /[。；]/.test(text));
  return texts.slice(Math.max(0, start)).filter((text) => !STOCK_PHRASE.test(text));
}

export function takeBack(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const [row] = await db.select().from(siteNotices).where(eq(siteNotices.id, id));
    if (!row) throw new Refusal(notice("record.notFound"));
    const column = await columnToManage(db, caller, row.columnId);
    const taken = await db
      .update(siteNotices)
      .set({ isTakenBack: true })
      .where(and(eq(siteNotices.id, id), eq(NOTICE_STATE, "set-aside")))
      .returning({ id: siteNotices.id });
    if (taken.length === 0) throw new Refusal(notice("column.notSetAside"));
    await reviewLatestVersion(context, column, row);
    await audit(context, "change", notice("audit.noticeTakenBack"), siteNoticeLink(id));
  });
}
