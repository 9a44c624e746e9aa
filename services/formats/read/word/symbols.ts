/** Tenders tick their options with symbol fonts, and which box is ticked decides what a clause means. */
const SYMBOLS: Record<string, Record<number, string>> = {
  wingdings: {
    111: "□",
    112: "□",
    113: "□",
    168: "□",
    110: "■",
    120: "☒",
    251: "×",
    252: "√",
    253: "☒",
    254: "☑",
    171: "★",
  },
  "wingdings 2": { 42: "□", 48: "□", 163: "□", 162: "■", 79: "×", 80: "√", 81: "☒", 82: "☑", 83: "☒", 84: "☒" },
  symbol: { 163: "≤", 176: "°", 177: "±", 179: "≥", 180: "×", 214: "√", 60: "<", 62: ">", 37: "%" },
};

/** The character that a code shows in a font. Ornaments give nothing. */
export function symbol(font: string, code: number): string {
  const known = SYMBOLS[font.toLowerCase()];
  if (known) return known[code & 0xff] ?? "";
  return code >= 0xe000 && code < 0xf900 ? "" : String.fromCharCode(code);
}

/** Where the font's name is lost, as in a PDF, only the codes that nearly always mean a box or a tick are trusted. */
export function tickBox(code: number): string {
  if ([168, 252, 254].includes(code & 0xff)) return symbol("wingdings", code);
  return [82, 163].includes(code & 0xff) ? symbol("wingdings 2", code) : "";
}
