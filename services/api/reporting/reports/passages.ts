/** The pieces that every report's text is built of. */
import type { Passage } from "#contract/reporting/reports/endpoints.ts";
import { TOTAL_ROW } from "#contract/reporting/reports/values.ts";

/** By their headings. One that has no passages is left out. */
export type Sections = Record<string, Passage[]>;

/** A paragraph of those sentences that apply. */
export function body(...sentences: (string | false)[]): Passage {
  return { type: "body", text: sentences.filter(Boolean).join("") };
}

/** Names only what there is some of: “修订2件，废止1件”. */
export function listed(counts: readonly (readonly [name: string, count: number | undefined])[], unit: string): string {
  return counts.flatMap(([name, count]) => (count ? [`${name}${count}${unit}`] : [])).join("，");
}

/** It ends with the columns' totals. Rows of noughts are left out, and so is a table that has no others. */
export function table(
  caption: string,
  header: string[],
  rows: readonly (readonly [name: string, ...counts: number[]])[],
): Passage[] {
  const filled = rows.filter(([, ...counts]) => counts.some(Boolean));
  if (filled.length === 0) return [];
  const totals = header.slice(1).map((_, column) => filled.reduce((sum, row) => sum + Number(row[column + 1]), 0));
  return [{ type: "table", caption, header, rows: [...filled, [TOTAL_ROW, ...totals]].map((row) => row.map(String)) }];
}

export function withTableNumbers(passages: readonly Passage[]): Passage[] {
  let tables = 0;
  return passages.map((each) =>
    each.type === "table" ? { ...each, caption: `表${++tables}　${each.caption}` } : each,
  );
}
