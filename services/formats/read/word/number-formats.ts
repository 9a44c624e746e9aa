const DIGITS = "〇一二三四五六七八九";

function chinese(value: number, digits: string, units: string): string {
  if (value === 0 || value > 9999) return String(value);
  const places = [...String(value)].map((digit, index, all) =>
    digit === "0" ? "零" : `${digits[Number(digit)]}${units[all.length - index - 2] ?? ""}`,
  );
  return places.join("").replace(/零+/g, "零").replace(/零$/, "").replace(/^一十/, "十");
}

const counting = (value: number): string => chinese(value, DIGITS, "十百千");
const financial = (value: number): string => chinese(value, "零壹贰叁肆伍陆柒捌玖", "拾佰仟");
const digitByDigit = (value: number): string => String(value).replace(/\d/g, (digit) => DIGITS[Number(digit)] ?? "");
const fullWidth = (value: number): string =>
  String(value).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));

/** A run of characters that stand for 1, 2, 3 and so on. Past its end Word falls back to figures. */
function series(characters: string): (value: number) => string {
  return (value) => characters[value - 1] ?? String(value);
}

function range(first: string, length: number): string {
  return String.fromCharCode(...Array.from({ length }, (_, index) => first.charCodeAt(0) + index));
}

function letters(value: number): string {
  return value < 1 || value > 780
    ? String(value)
    : range("A", 26)
        .charAt((value - 1) % 26)
        .repeat(Math.ceil(value / 26));
}

function roman(value: number): string {
  if (value < 1 || value > 3999) return String(value);
  const shapes = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"];
  const places = [...String(value)]
    .reverse()
    .map((digit, place) =>
      (shapes[Number(digit)] ?? "").replace(/./g, (part) => "IVXLCDM".charAt(2 * place + "abc".indexOf(part))),
    );
  return places.reverse().join("");
}

/** Each format's name in .docx, its code in .doc, .rtf and Word 2003 XML, and how it writes a number. */
const FORMATS: [name: string, code: number, write: (value: number) => string][] = [
  ["upperRoman", 1, roman],
  ["lowerRoman", 2, (value) => roman(value).toLowerCase()],
  ["upperLetter", 3, letters],
  ["lowerLetter", 4, (value) => letters(value).toLowerCase()],
  ["ideographDigital", 10, digitByDigit],
  ["japaneseCounting", 11, counting],
  ["decimalFullWidth", 14, fullWidth],
  ["japaneseLegal", 16, financial],
  ["japaneseDigitalTenThousand", 17, digitByDigit],
  ["decimalEnclosedCircle", 18, series(range("①", 20))],
  ["decimalFullWidth2", 19, fullWidth],
  ["decimalZero", 22, (value) => String(value).padStart(2, "0")],
  ["bullet", 23, () => ""],
  ["decimalEnclosedFullstop", 26, series(range("⒈", 20))],
  ["decimalEnclosedParen", 27, series(range("⑴", 20))],
  ["decimalEnclosedCircleChinese", 28, series(range("①", 20))],
  ["ideographEnclosedCircle", 29, series(range("㈠", 10))],
  ["ideographTraditional", 30, series("甲乙丙丁戊己庚辛壬癸")],
  ["ideographZodiac", 31, series("子丑寅卯辰巳午未申酉戌亥")],
  ["taiwaneseCounting", 33, counting],
  ["ideographLegalTraditional", 34, (value) => chinese(value, "零壹貳參肆伍陸柒捌玖", "拾佰仟")],
  ["taiwaneseCountingThousand", 35, counting],
  ["taiwaneseDigital", 36, digitByDigit],
  ["chineseCounting", 37, counting],
  ["chineseLegalSimplified", 38, financial],
  ["chineseCountingThousand", 39, counting],
  ["none", 255, () => ""],
];

export function formatOfCode(code: number): string {
  return FORMATS.find((format) => format[1] === code)?.[0] ?? "decimal";
}

export function writeNumber(value: number, format: string): string {
  const write = FORMATS.find(([name]) => name === format)?.[2] ?? String;
  return write(value);
}
