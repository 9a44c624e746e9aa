/** A reminder (提醒敦促) or an interview (约谈) on an overdue order, and its letter. */
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { settingsOf } from "#api/review/letters/index.ts";
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { workOrderEndpoints } from "#contract/oversight/work-orders/endpoints.ts";
import { URGINGS, workOrderLink } from "#contract/oversight/work-orders/values.ts";
import { type PaperFormat, withNestedTitles } from "#contract/review/papers/values.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { workOrderEntries as entries } from "#schema/oversight/work-orders.ts";
import { addEntry } from "./history.ts";
import { orderToSee, unitRecipients } from "./sides.ts";
import { checkNotPassed, takeStep, tell } from "./step.ts";

type Urging = z.output<typeof workOrderEndpoints.urge.input>;

export function urge(context: Context, { id, kind, day, official, text }: Urging): Promise<void> {
  return takeStep(context, { id }, { sides: ["issuer"], state: "open" }, async (order) => {
    if (order.dueOn >= dayOf(new Date())) throw new Refusal(notice("order.notOverdue"));
    if (kind === "interviewed" && !official) throw Refusal.ofField("official", notice("order.officialMissing"));
    checkNotPassed("day", day);
    await addEntry(context, order, { kind, day, official, text });
    await tell(context, await unitRecipients(context.db, order), `message.order.${kind}`, order);
  });
}

/** It holds only what the unit already reads in the order, so it can give no complainant away. */
export async function urgingLetter(context: Context, entryId: string, format: PaperFormat): Promise<Download> {
  const { db, caller } = context;
  const [entry] = await db.select().from(entries).where(eq(entries.id, entryId));
  if (!entry?.day || !URGINGS.some((kind) => kind === entry.kind)) throw new Refusal(notice("record.notFound"));
  const order = await orderToSee(db, caller, entry.orderId);
  const issuer = (await getInstitution(db, order.issuerId)).name;
  const { wording } = await settingsOf(db, order.issuerId);
  const day = officialDate(entry.day);
  const [title, demand] =
    entry.kind === "urged"
      ? [
          "公平竞争审查提醒敦促函",
          `依据《公平竞争审查条例实施办法》第四十三条，现予提醒敦促，请于${day}前书面反馈办理情况。`,
        ]
      : [
          "公平竞争审查约谈通知书",
          `依据《公平竞争审查条例实施办法》第四十二条，定于${day}约谈你单位负责人${entry.official}，请届时说明情况并提出整改措施。`,
        ];
  const paragraphs = [
    `我单位于${officialDate(dayOf(order.createdAt))}向你单位发出“${order.title}”（工单编号${order.number}），现已超过办理期限。`,
    ...entry.text.split(/\n+/),
    demand,
  ];
  await audit(
    context,
    "download",
    notice("audit.orderAttachmentDownloaded", { number: order.number }),
    workOrderLink(order.id),
  );
  return paperFile(
    withNestedTitles({
      title,
      author: issuer,
      format: "letter",
      parts: [
        { type: "letterhead", issuer: wording.letterhead || issuer, number: "" },
        { type: "title", text: title },
        { type: "flush", text: `${(await getInstitution(db, order.unitId)).name}：` },
        ...paragraphs.map((text) => ({ type: "body", text }) as const),
        { type: "signature", issuer, date: dayOf(entry.at) },
      ],
    }),
    format,
  );
}
