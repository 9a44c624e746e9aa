/** Counts, days and choices as people type them. Each is undefined where the meaning would be a guess. */
import { dayOf, parseDay } from "#contract/common/calendar.ts";
import { LANGUAGES, type Wording } from "#contract/common/wording.ts";
import { LARGEST_FIGURE } from "#contract/reporting/returns/values.ts";
import { readNumeral } from "#engine/index.ts";

/** What people write to say that there is none. */
export function meansNone(typed: string): boolean {
  return /^([-‐–—―−/\\]*|无|暂无|没有|不涉及|不适用|none|nil|n\/a)$/i.test(typed.normalize("NFKC").trim());
}

/**
 * A cell in scientific format, as a CSV file has it. It must show every digit: 1.204E+03 does, but 1.20E+03 may have
 * been rounded, and is left as it is.
 */
function withoutExponent(typed: string): string {
  const [, first, rest = "", exponent] = /^(\d)(?:[.,](\d+))?E\+(\d{1,3})$/i.exec(typed.trim()) ?? [];
  return first && rest.length >= Number(exponent) ? String(Number(`${first}.${rest}e${exponent}`)) : typed;
}

const SMALL_NUMERAL = /^([零〇]|[一二三四五六七八九]|[二三四五六七八九]?十[一二三四五六七八九]?)$/;

export function countIn(typed: string): number | undefined {
  if (meansNone(typed)) return 0;
  const text = withoutExponent(typed)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^[共+]\s*|\s*[件个份项条]$/g, "")
    .replace(/^两$/, "二");
  if (SMALL_NUMERAL.test(text)) return readNumeral(text);
  // With three decimals, 1.000 might be one or a thousand.
  const digits = /^(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:[.,]0{1,2})?$/.exec(text)?.[1];
  const count = Number(digits?.replace(/\D/g, ""));
  return count <= LARGEST_FIGURE ? count : undefined;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const SPELT_PART = /[〇○零OΟ一二三四五六七八九十]+(?=[年月日])/g;
const EXCEL_DAY_ZERO = Date.parse("1899-12-30");

export function dayIn(typed: string): string | undefined {
  const text = withoutExponent(typed)
    .normalize("NFKC")
    .replace(/[\sT]+\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([AP]M)?$/i, "")
    .replace(SPELT_PART, (numeral) => String(readNumeral(numeral)))
    .trim();
  // A date whose cell has lost its format shows as Excel's count of days.
  if (/^[2-6]\d{4}$/.test(text)) return dayOf(new Date(EXCEL_DAY_ZERO + Number(text) * 86_400_000));
  return parseDay(text) ?? dayWithYearLast(text);
}

function dayWithYearLast(text: string): string | undefined {
  const [, first = "", second = "", year] = /^(\w+)[-/. ]+(\w+)[-/., ]+(\d{4})$/.exec(text) ?? [];
  const month = (word: string): number | string => MONTHS.indexOf(word.slice(0, 3).toLowerCase()) + 1 || word;
  const readings = new Set([
    parseDay(`${year}-${month(first)}-${second}`),
    parseDay(`${year}-${month(second)}-${first}`),
  ]);
  readings.delete(undefined);
  return readings.size === 1 ? [...readings][0] : undefined;
}

export type Enumeration<Value extends string | number> = {
  values: readonly Value[];
  names: Record<Value, Wording>;
  /** Other words for a value. */
  aliases?: Partial<Record<Value, readonly string[]>>;
};

/** By its name in either language, its number, or both: 废止, 2, ②, 2-废止, 废止(2). */
export function choiceIn<Value extends string | number>(
  typed: string,
  { values, names, aliases }: Enumeration<Value>,
): Value | undefined {
  const text = comparable(withoutExponent(typed).replace(/(?<=\d)\.0+$/, ""));
  return values.find((value, index) => {
    const words = ["", ...LANGUAGES.map((language) => names[value][language]), ...(aliases?.[value] ?? [])];
    const code = index + 1;
    return words.map(comparable).some((name) => text && [name, `${code}${name}`, `${name}${code}`].includes(text));
  });
}

export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "");
}
