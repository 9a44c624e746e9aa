/** Tenders tick their options with symbol fonts, and which box is ticked decides what a clause means. */

/** From runs of characters, each under the code of its first. */
function codes(runs: Record<number, string>): Map<number, string> {
  return new Map(
    Object.entries(runs).flatMap(([first, run]) => [...run].map((sign, index) => [Number(first) + index, sign])),
  );
}

const SYMBOLS = new Map(
  Object.entries({
    wingdings: codes({
      108: "●○■□□□□◆◆◆",
      120: "☑",
      129: "①②③④⑤⑥⑦⑧⑨⑩",
      140: "①②③④⑤⑥⑦⑧⑨⑩",
      161: "○○○◉◎",
      167: "▪□",
      171: "★",
      216: "➢",
      223: "←→↑↓",
      251: "×√☑☑",
    }),
    "wingdings 2": codes({
      42: "□",
      48: "□",
      53: "□",
      79: "×√☑☑☑☑",
      106: "①②③④⑤⑥⑦⑧⑨⑩",
      117: "①②③④⑤⑥⑦⑧⑨⑩",
      152: "●○",
      162: "■□□",
      233: "★★",
    }),
    "wingdings 3": codes({ 112: "▲▼△▽" }),
    webdings: codes({ 97: "√", 99: "□", 103: "■", 114: "×" }),
    symbol: codes({
      32: " !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~",
      162: "′≤/∞",
      172: "←↑→↓°±″≥×∝∂•÷≠≡≈",
      214: "√",
      229: "∑",
    }),
  }),
);

const PRIVATE = /[\uf020-\uf0ff]/g;
/** A letter inside a word or a figure is text that was left in the font by mistake. */
const MAYBE_SYMBOL = /[\uf020-\uf0ff\u0080-\u00ff]|(?<![a-z\d])[!-~](?![a-z\d])/gi;

export function isSymbolFont(font: string): boolean {
  return SYMBOLS.has(font.toLowerCase());
}

/** The character that a code shows in a font. Ornaments give nothing. */
export function symbol(font: string, code: number): string {
  const known = SYMBOLS.get(font.toLowerCase());
  if (known && (code <= 0xff || code >> 8 === 0xf0)) return known.get(code & 0xff) ?? "";
  if (code >> 8 === 0xf0) return tickBox(code);
  return code >= 0xe000 && code < 0xf900 ? "" : asBox(String.fromCharCode(code));
}

/** Text as it shows in a font. In any but a symbol font, typed characters stay as they are. */
export function inFont(font: string, text: string): string {
  return text.replace(
    isSymbolFont(font) ? MAYBE_SYMBOL : PRIVATE,
    (sign) => symbol(font, sign.charCodeAt(0)) || (sign < "\u0100" ? sign : ""),
  );
}

export function box(isTicked: boolean): string {
  return isTicked ? "☑" : "□";
}

export function asBox(text: string): string {
  return text.replace(/[☐◻⬜]/g, "□").replace(/[☒✅]/g, "☑");
}

/** What a list's bullet adds to its item: a box, a mark such as ★ for a mandatory term, or words. */
export function bullet(shown: string): string {
  const mark = asBox(shown.trim());
  return /[□☑★☆▲△※*＊#＃\p{Script=Han}]/u.test(mark) ? mark : "";
}

/** Where the font's name is lost, as in a PDF, only the codes that nearly always mean a box or a tick are trusted. */
export function tickBox(code: number): string {
  if ([168, 252, 254].includes(code & 0xff)) return symbol("wingdings", code);
  return [82, 163].includes(code & 0xff) ? symbol("wingdings 2", code) : "";
}
