import { looksGarbled } from "../text/encoding.ts";
import { asBox, symbol, tickBox } from "../word/symbols.ts";
import type { Font, Glyph } from "./drawing.ts";

/** A font can show the right shapes while the text stored for them is nonsense. Each font is judged on its own. */

/** Stands for a glyph whose character is not known. If it is not recognised either, it stays, and is counted as lost. */
export const UNKNOWN = "\ufffd";

/** Radicals that look like a character, which some programs store in its place and Unicode does not map back. */
const RADICALS =
  "⺟母⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟";
const HAN = /\p{Script=Han}/u;
const NO_CHARACTER = /^$|[^\P{Cc}\t\n\r]|[\p{Co}\p{Cs}\p{Cn}\ufffd]/u;
const ORDINARY =
  /^[\s -~°±×÷·¥\u0391-\u03c9\u2010-\u27bf\u2e80-\u303f\u3200-\u33ff\u4e00-\u9fff\uf020-\uf0ff\ufe30-\uffe6]/;

/** The characters of a two-byte encoding from one code to another, without the second bytes below `lowest`. */
function decodeRange(encoding: string, first: number, last: number, lowest: number): string[] {
  const codes = Array.from({ length: last - first + 1 }, (_, at) => first + at).filter(
    (code) => (code & 0xff) >= lowest,
  );
  const bytes = Uint8Array.from(codes.flatMap((code) => [code >> 8, code & 0xff, 10]));
  return new TextDecoder(encoding).decode(bytes).split("\n");
}

/** The first level of the simplified and of the traditional character set, which is nearly all of any real text. */
let common: Set<string> | undefined;
function isRare(character: string): boolean {
  common ??= new Set([...decodeRange("gb18030", 0xb0a1, 0xd7f9, 0xa1), ...decodeRange("big5", 0xa440, 0xc67e, 0x40)]);
  return !common.has(character);
}

/** Founder's typesetting, which sets most gazettes, stores the letters from A to z as these rare characters. */
const FOUNDER_LETTERS = decodeRange("gb18030", 0xa0c1, 0xa0fa, 0);

/** Gives each glyph the character that a person sees in it, or UNKNOWN. */
export function decodeGlyphs(glyphs: Glyph[]): void {
  const byFont = new Map<Font, Glyph[]>();
  for (const glyph of glyphs) {
    if (!byFont.has(glyph.font)) byFont.set(glyph.font, []);
    byFont.get(glyph.font)?.push(glyph);
  }
  for (const [font, set] of byFont) {
    const decode = decoderOf(font, set);
    for (const glyph of set) glyph.text = decode(glyph);
  }
}

function decoderOf(font: Font, glyphs: Glyph[]): (glyph: Glyph) => string {
  const [, number] = /wingdings\W?(2)?/i.exec(font.name) ?? [null, null];
  if (number !== null) return (glyph) => fromSymbolFont(number ? "wingdings 2" : "wingdings", glyph);

  const kinds = [...new Map(glyphs.map((glyph) => [glyph.code, glyph])).values()];
  const han = kinds.filter(({ text }) => HAN.test(text));
  const isFounders =
    han.every(({ text }) => FOUNDER_LETTERS.includes(text)) &&
    (han.length > 2 || han.some(({ advance }) => advance < 0.9));
  if (isFounders) {
    return ({ text }) => (HAN.test(text) ? String.fromCharCode(0x41 + FOUNDER_LETTERS.indexOf(text)) : plain(text));
  }
  if (isGarbled(font, kinds, han) || looksGarbled(glyphs.map(({ text }) => text).join(""))) return () => UNKNOWN;
  // A symbol font that has lost its name is used for a few signs. One that holds figures or words has more.
  const isSymbols = /symbol/i.test(font.name) || kinds.every(({ text }) => !/[\uf030-\uf039]/.test(text));
  return ({ text }) => {
    if (!isSymbols || !/^[\uf020-\uf0ff]$/.test(text)) return plain(text);
    const code = text.charCodeAt(0);
    return /symbol(mt)?$/i.test(font.name) && !/open/i.test(font.name)
      ? symbol("symbol", code)
      : tickBox(code) || UNKNOWN;
  };
}

/** `kinds` has one glyph for each code, and `han` those of them that claim to be Chinese. */
function isGarbled({ isUnmapped, isEmbedded }: Font, kinds: Glyph[], han: Glyph[]): boolean {
  const share = (isOdd: (glyph: Glyph) => boolean): number => kinds.filter(isOdd).length / kinds.length;
  // Without a map the codes pass for characters, which is right only where they were chosen so.
  if (isUnmapped && (han.length === 0 || share(({ text }) => !ORDINARY.test(text)) > 0.2)) return true;
  if (han.length > 0 && han.every(({ text, advance }) => advance < 0.75 && isRare(text))) return true;
  if (kinds.length < 4) return false;
  const strange = kinds.filter(({ text }) => !ORDINARY.test(text) && !NO_CHARACTER.test(text));
  return (
    share(({ text }) => /[^\P{Cc}\t\n\r]/u.test(text)) > 0.2 ||
    new Set(kinds.map(({ text }) => text)).size < kinds.length / 3 ||
    (strange.length > 0.3 * kinds.length && strange.length > 5) ||
    (isEmbedded &&
      share(({ text, advance }) => /^[!-~\u00c0-\u024f]/.test(text) && Math.abs(advance - 1) < 0.01) > 0.6) ||
    (han.length > 5 && han.filter(({ text }) => isRare(plain(text))).length > 0.5 * han.length)
  );
}

function fromSymbolFont(name: string, { text, code, font }: Glyph): string {
  const stored = text.codePointAt(0) ?? 0;
  if (stored >= 0xf020 && stored <= 0xf0ff) return symbol(name, stored);
  if (font.isUnmapped) return UNKNOWN;
  // A font that the file lacks is shown in another, whose characters are stored in its place.
  if (!font.isEmbedded && code <= 0xff) return symbol(name, code);
  return stored >= 0x20 && stored <= 0xff ? symbol(name, stored) : plain(text);
}

function plain(text: string): string {
  if (text.length === 1 && text >= "\u4e00" && text <= "\u9fff") return text;
  if (NO_CHARACTER.test(text)) return UNKNOWN;
  const mapped = asBox(text)
    .replace(/\s/g, " ")
    .replace(/[❏❐❑❒🞎🞏]/gu, "□")
    .replace(/🗹/gu, "☑")
    .replace(/[\u2e80-\u2fdf\uf900-\ufaff]/g, fromRadical);
  // macOS stores both the radical and the character for one glyph.
  return mapped === text ? text : mapped.replace(/^(.) ?\1$/u, "$1");
}

function fromRadical(radical: string): string {
  const at = RADICALS.indexOf(radical);
  return at < 0 ? radical.normalize("NFKC").replace("戶", "户") : RADICALS.charAt(at + 1);
}
