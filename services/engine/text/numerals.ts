const DIGITS = "〇一二三四五六七八九";
const CAPITAL_DIGITS = "零壹贰叁肆伍陆柒捌玖";
const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  "○": "0",
  O: "0",
  Ο: "0",
  两: "2",
  参: "3",
  点: ".",
  ",": "",
};
const UNITS: Readonly<Record<string, number>> = {
  十: 10,
  拾: 10,
  百: 100,
  佰: 100,
  千: 1000,
  仟: 1000,
  万: 1e4,
  亿: 1e8,
};

/** Spells a number from 1 to 9,999, as citations do. */
export function chineseNumeral(value: number): string {
  return [...String(value)]
    .map((digit, at, { length }) =>
      digit === "0" ? "零" : DIGITS.charAt(Number(digit)) + "十百千".charAt(length - at - 2),
    )
    .join("")
    .replace(/零+/g, "零")
    .replace(/零$|^一(?=十)/g, "");
}

/** Reads a number in any of its spellings: 2024, 二〇二四, 二十一, 壹佰贰拾万, 1,200.5万 or 二点五. */
export function readNumeral(numeral: string): number {
  let total = 0;
  let belowMyriad = 0;
  let digits = "";
  for (const character of numeral) {
    const unit = UNITS[character];
    if (unit === undefined) {
      const digit = Math.max(DIGITS.indexOf(character), CAPITAL_DIGITS.indexOf(character));
      digits += digit >= 0 ? digit : (OTHER_SPELLINGS[character] ?? character);
      continue;
    }
    if (unit < 1e4) belowMyriad += (Number(digits) || 1) * unit;
    else [total, belowMyriad] = [total + (belowMyriad + Number(digits)) * unit, 0];
    digits = "";
  }
  return total + belowMyriad + Number(digits);
}
