/** Days and times are those of Asia/Shanghai, which has kept UTC+8 all year round since 1991. */
const OFFSET_MS = 8 * 3600_000;

// Worked out by hand rather than by Intl, whose output differs between Node and old browsers and breaks hydration.
function shanghai(moment: Date | string): string {
  return new Date(new Date(moment).getTime() + OFFSET_MS).toISOString();
}

/** 2026-03-09 */
export function dayOf(moment: Date | string): string {
  return shanghai(moment).slice(0, 10);
}

/** 2026-03-09 14:05 */
export function minuteOf(moment: Date | string): string {
  return shanghai(moment).slice(0, 16).replace("T", " ");
}

/** 2026-03-09 14:05:33 */
export function secondOf(moment: Date | string): string {
  return shanghai(moment).slice(0, 19).replace("T", " ");
}

export function startOfDay(day: string, daysLater = 0): Date {
  return new Date(Date.parse(day) - OFFSET_MS + daysLater * 24 * 3600_000);
}

export function daysAfter(day: string, days: number): string {
  return dayOf(startOfDay(day, days));
}

/** Negative if `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / (24 * 3600_000);
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** 2026年3月9日, as official documents write it. */
export function officialDate(day: string): string {
  const [year, month, date] = day.split("-").map(Number);
  return `${year}年${month}月${date}日`;
}

/**
 * The day that someone typed as 2026-3-9, 2026/03/09, 2026.3.9, 20260309 or 2026年3月9日, in either width. Old browsers
 * show a date field as plain text, so all of these arrive.
 */
export function parseDay(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replace(/\s+/g, "");
  const parts = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})[日号]?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (!parts) return undefined;
  const day = `${parts[1]}-${parts[2]?.padStart(2, "0")}-${parts[3]?.padStart(2, "0")}`;
  const time = Date.parse(day);
  return day >= "1900" && day < "2200" && time >= Date.parse("1900") && new Date(time).toISOString().startsWith(day)
    ? day
    : undefined;
}
