const DIGITS = "〇一二三四五六七八九";

/** Spells a number from 1 to 99, as citations do. */
export function chineseNumeral(value: number): string {
  const tens = Math.floor(value / 10);
  const units = value % 10;
  return `${tens > 1 ? DIGITS.charAt(tens) : ""}${tens > 0 ? "十" : ""}${units > 0 ? DIGITS.charAt(units) : ""}`;
}

/** Reads a part of a date in any of its spellings: 2024, 二〇二四 or 二十一. */
export function readNumeral(numeral: string): number {
  const digits = numeral
    .replace(/^十/, "一十")
    .replace(/十$/, "〇")
    .replace("十", "")
    .replace(/[零○OΟ]/g, "〇")
    .replace(/\D/g, (digit) => String(DIGITS.indexOf(digit)));
  return Number(digits);
}
