import { decodeWestern } from "../text/encoding.ts";

export type Token =
  | { kind: "open" | "close" }
  | { kind: "word"; name: string; value: number | undefined }
  /** Text in the current font's encoding, one character for each byte. */
  | { kind: "bytes" | "binary"; bytes: string };

/** Splits RTF into groups, control words and text. */
export function* rtfTokens(file: Buffer): Generator<Token> {
  const source = file.toString("latin1");
  const pattern = /([{}])|\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([\s\S])|([^\\{}\r\n]+)/g;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, brace, name, digits, hex, escaped, plain] = match;
    if (brace) yield { kind: brace === "{" ? "open" : "close" };
    else if (name === "bin") {
      const start = pattern.lastIndex;
      pattern.lastIndex += Math.max(0, Number(digits ?? 0));
      yield { kind: "binary", bytes: source.slice(start, pattern.lastIndex) };
    } else if (name) yield { kind: "word", name, value: digits ? Number(digits) : undefined };
    else if (hex) yield { kind: "bytes", bytes: String.fromCharCode(Number.parseInt(hex, 16)) };
    else if (plain) yield { kind: "bytes", bytes: plain };
    else if (escaped && "\\{}".includes(escaped)) yield { kind: "bytes", bytes: escaped };
    else yield { kind: "word", name: escaped === "\r" || escaped === "\n" ? "par" : (escaped ?? ""), value: undefined };
  }
}

const GB18030 = new TextDecoder("gb18030");
const BIG5 = new TextDecoder("big5");
const [SIMPLIFIED_CHARSET, TRADITIONAL_CHARSET, TRADITIONAL_CODE_PAGE] = [134, 136, 950];

export function decodeRtfText(text: string, charset: number | undefined, codePage: number): string {
  if (!/[\u0080-\u00ff]/.test(text)) return text;
  const bytes = Buffer.from(text, "latin1");
  if (charset === SIMPLIFIED_CHARSET) return GB18030.decode(bytes);
  const isTraditional = charset === TRADITIONAL_CHARSET || codePage === TRADITIONAL_CODE_PAGE;
  const chinese = (isTraditional ? BIG5 : GB18030).decode(bytes);
  // Many programs write Chinese under a Western font, where two high bytes in a row are otherwise rare.
  return /[\u0081-\u00fe][\u00a1-\u00fe]/.test(text) && !chinese.includes("\ufffd") ? chinese : decodeWestern(bytes);
}
