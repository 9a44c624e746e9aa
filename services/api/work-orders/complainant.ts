/** Keeps a complainant out of whatever the issuer writes for others to read. */
import { eq } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices/index.ts";
import type { Database } from "#platform/database/index.ts";
import { complaints } from "#schema/work-orders.ts";

export type ComplaintRow = typeof complaints.$inferSelect;
type Identity = Pick<ComplaintRow, "complainant" | "contact">;

export async function findComplaint(db: Database, orderId: string): Promise<ComplaintRow | undefined> {
  const [complaint] = await db.select().from(complaints).where(eq(complaints.orderId, orderId));
  return complaint;
}

/** So that 张 三 and １３８-0000 are found as well. */
function folded(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "");
}

/** A field may list several names or numbers. A lone surname or a word such as 电话 gives nobody away. */
function tracesOf({ complainant, contact }: Identity): string[] {
  const itemsOf = (field: string): string[] => {
    const text = field.normalize("NFKC");
    return [...text.split(/[,;:、/()]/), ...text.split(/[,;:、/()]|(?<=\p{sc=Han})\s|\s(?=\p{sc=Han})/u)].map(folded);
  };
  return [
    ...itemsOf(complainant).filter((name) => name.length >= 2),
    ...itemsOf(contact).filter((detail) => detail.length >= 6),
    ...(folded(`${complainant};${contact}`).match(/1[3-9]\d{9}|\d{7,8}(?!\d)/g) ?? []),
    ...(contact.normalize("NFKC").match(/[\w.+-]+@[\w.-]+/g) ?? []).map(folded),
  ];
}

export function namesComplainant(identity: Identity, text: string): boolean {
  const searched = folded(text);
  return tracesOf(identity).some((trace) => searched.includes(trace));
}

/** Refuses the first field that holds the complainant's name or contact details. */
export function checkDiscretion(identity: Identity, fields: Record<string, string>): void {
  for (const [field, text] of Object.entries(fields)) {
    if (namesComplainant(identity, text)) throw Refusal.ofField(field, notice("order.namesComplainant"));
  }
}
