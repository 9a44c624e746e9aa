import { desc, eq } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { issuedLetters } from "#schema/review/letters.ts";

const FIRST_SERIES = "公审函";
const NUMBER = /^(.+)〔(\d{4})〕(\d{1,9})号$/;

/** Keyboards lack the official brackets, so 某函[2026]05号 is taken for 某函〔2026〕5号. */
export function officialNumber(typed: string): string {
  const plain = typed.normalize("NFKC").replace(/\s+/g, "");
  const parts = /^(.+)[〔[(【](\d{4})[〕\])】]第?0*(\d{1,9})号?$/.exec(plain);
  return parts ? `${parts[1]}〔${parts[2]}〕${parts[3]}号` : typed;
}

export function isOfOtherYear(number: string, day: string): boolean {
  const year = /[〔[(【]((?:19|20)\d\d)[〕\])】]/.exec(number.normalize("NFKC"))?.[1];
  return year !== undefined && !day.startsWith(year);
}

/** The numbers that an institution has used, and the next in the series that it used last. Each year starts at 1. */
export async function numbersOf(
  db: Database,
  institutionId: string,
  day: string,
): Promise<{ used: string[]; next: string }> {
  const rows = await db
    .select({ number: issuedLetters.number })
    .from(issuedLetters)
    .where(eq(issuedLetters.institutionId, institutionId))
    .orderBy(desc(issuedLetters.issuedAt));
  const used = rows.map(({ number }) => number);
  const regular = used.map((number) => NUMBER.exec(number)).filter((parts) => parts !== null);
  const series = regular[0]?.[1] ?? FIRST_SERIES;
  const year = day.slice(0, 4);
  const last = regular
    .filter((parts) => parts[1] === series && parts[2] === year)
    .reduce((most, parts) => Math.max(most, Number(parts[3])), 0);
  return { used, next: `${series}〔${year}〕${last + 1}号` };
}
