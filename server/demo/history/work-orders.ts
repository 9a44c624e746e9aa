import { and, eq, isNotNull, sql } from "drizzle-orm";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import {
  type EntryKind,
  type Handling,
  REVISED,
  USUAL_DAYS_TO_ANSWER,
} from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";
import { uploadFile } from "../../direct-client.ts";
import type { Chance } from "./chance.ts";
import { daysLater, hasCome } from "./moments.ts";
import type { Measure } from "./story.ts";

const ANSWERS: Record<Handling, string> = {
  1: "已删去有关条款，修订文本见附件。",
  2: "已发文废止，并在政府网站公告。",
  3: "已通知各单位停止执行有关条款。",
  4: "文件有效期已满，不再续期。",
};

/** Takes what a spot check confirmed through a work order, as far as it has come by today, and moves each step back. */
export async function replayOrder(
  db: Database,
  chance: Chance,
  { office, text, own, spotCheck, isPunctual }: Measure,
  findingIds: string[],
): Promise<void> {
  if (spotCheck?.verdict?.decision !== "confirmed") return;
  const { by: supervisor, at: issuedAt } = spotCheck.verdict;
  const dueOn = daysAfter(dayOf(issuedAt), USUAL_DAYS_TO_ANSWER);
  const answeredAt = daysLater(chance, issuedAt, isPunctual ? chance.between(6, 24) : chance.between(35, 130));
  const closedAt = daysLater(chance, answeredAt, chance.between(1, 5));
  const handling = chance.pick([1, 2, 2, 3, 3, 4] as const);

  const { id } = await supervisor.call(api.workOrders.issue, {
    title: `《${text.title}》整改`,
    request: "请对照所列问题研究处理，并按期反馈处理方式和有关材料。",
    ...{ documentId: spotCheck.documentId, findingIds, unitId: office.institution.id },
    dueOn: daysAfter(dayOf(new Date()), USUAL_DAYS_TO_ANSWER),
  });
  const moveEntry = (kind: EntryKind, to: { at: Date; day?: string }): Promise<{ revisionId: string | null }[]> =>
    db
      .update(workOrderEntries)
      .set(to)
      .where(and(eq(workOrderEntries.orderId, id), eq(workOrderEntries.kind, kind)))
      .returning({ revisionId: workOrderEntries.revisionId });
  await moveEntry("issued", { at: issuedAt, day: dueOn });

  if (hasCome(answeredAt)) {
    const revisedFileId = handling === REVISED ? await uploadFile(own.by, `${text.title}.txt`, text.mended) : undefined;
    const answer = { id, handling, text: ANSWERS[handling], revisedFileId, noStateSecrets: true };
    await own.by.call(api.workOrders.answer, answer);
    const [{ revisionId = null } = {}] = await moveEntry("answered", { at: answeredAt });
    if (revisionId) for await (const _ of own.by.stream(api.files.watchProgress, { ids: [revisionId] }));
  }
  if (hasCome(closedAt)) {
    const closing = { id, version: 1, overwrite: true, outcome: 4, text: "经核对，问题已整改。" };
    await supervisor.call(api.workOrders.close, closing);
    await moveEntry("closed", { at: closedAt });
  }
  await db
    .update(workOrders)
    .set({ createdAt: issuedAt, dueOn, closedAt: hasCome(closedAt) ? closedAt : null })
    .where(eq(workOrders.id, id));
  if (!hasCome(answeredAt) && dueOn < dayOf(new Date())) {
    const urging = { id, day: daysAfter(dayOf(new Date()), 7), text: "至今未收到你单位的答复。" };
    await supervisor.call(api.workOrders.urge, { ...urging, kind: "urged" });
    await supervisor.call(api.workOrders.urge, { ...urging, kind: "interviewed", official: "分管负责同志" });
  }
}

/** Dates each revised text by its answer, and numbers the orders within the years that they now lie in. */
export async function settleOrders(db: Database): Promise<void> {
  await db
    .update(documents)
    .set({ createdAt: sql`${workOrderEntries.at}`, analysedAt: sql`${workOrderEntries.at}` })
    .from(workOrderEntries)
    .where(and(isNotNull(workOrderEntries.revisionId), eq(workOrderEntries.revisionId, documents.id)));

  // In two steps, since a number must be unique after every row.
  await db.update(workOrders).set({ number: sql`${workOrders.id}::text` });
  await db.execute(sql`
    update work_orders set number = year || '-' || lpad(place::text, 4, '0')
    from (
      select id, year, row_number() over (partition by issuer_id, year order by created_at) as place
      from work_orders, to_char(created_at at time zone interval '8 hours', 'YYYY') as year
    ) as numbered
    where numbered.id = work_orders.id`);
}
