import { isUtf8 } from "node:buffer";

/** Frequent characters of official writing, simplified and traditional. A wrong decoding turns up few of them. */
const FREQUENT = new Set(
  "，。、；：（）的一是不在有和以及或等人大中上下工作市政府企第本年月日二三四五定行公理法要事地方通知管按照各部目支持予元金商品服技用" +
    "业条为发对国区规项标购采务应资单关办经产补奖励注册县业業條為發對國區規項標購採務應資單關辦經產補獎勵註冊縣與",
);
const SAMPLE_BYTES = 1 << 16;
/** The `gbk` label would corrupt four-byte characters. */
const CANDIDATES = ["utf-8", "gb18030", "big5", "utf-16le", "utf-16be"];

/** Decodes by the byte order mark, or else in the encoding that gives the likeliest text. `declared` wins a tie. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  return new TextDecoder(markedEncoding(bytes) ?? likeliestEncoding(bytes, declared)).decode(bytes);
}

/** Pages are often saved in another encoding than they declare, so the declaration is only a hint. */
export function decodeMarkup(bytes: Uint8Array): string {
  const head = new TextDecoder("latin1").decode(bytes.subarray(0, 4096));
  return decodeText(bytes, /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(head)?.[1]);
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

function likeliestEncoding(bytes: Uint8Array, declared: string | undefined): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return "utf-8";
  // A page may open with far more script than the sample holds.
  const firstWide = Math.max(
    0,
    bytes.findIndex((byte) => byte >= 0x80),
  );
  const start = firstWide - (firstWide % 2);
  const sample = bytes.subarray(start < SAMPLE_BYTES / 2 ? 0 : start).subarray(0, SAMPLE_BYTES);
  const known = knownEncoding(declared);
  const scored = [...(known ? [known] : []), ...CANDIDATES].map((encoding) => ({
    encoding,
    score: likelihood(new TextDecoder(encoding).decode(sample, { stream: true })),
  }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).encoding;
}

function knownEncoding(label: string | undefined): string | undefined {
  if (!label) return undefined;
  try {
    const { encoding } = new TextDecoder(label);
    return encoding === "gbk" ? "gb18030" : encoding;
  } catch {
    return undefined;
  }
}

function likelihood(text: string): number {
  let score = 0;
  for (const character of text) {
    if (FREQUENT.has(character)) score += 4;
    else if (isNoise(character)) score -= 2;
    else if (character < "\u007f") score += 0.5;
  }
  return score;
}

function isNoise(character: string): boolean {
  return character === "\ufffd" || (character < " " && !"\t\n\v\f\r".includes(character));
}

/** The share of characters that no one typed: controls, and bytes that the encoding does not have. */
export function noiseShare(text: string): number {
  const sample = [...text.slice(0, SAMPLE_BYTES)];
  return sample.filter(isNoise).length / Math.max(1, sample.length);
}

/** Whether text was once decoded wrongly, which turns Chinese into accented letters or into characters at random. */
export function looksGarbled(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const han = sample.match(/\p{Script=Han}/gu) ?? [];
  const accented = sample.match(/[\u00c0-\u00d6\u00d8-\u00ff]/g) ?? [];
  if (han.length === 0) return accented.length > 10 + 0.15 * sample.length;
  return new Set(han).size >= 80 && han.filter((character) => FREQUENT.has(character)).length < han.length * 0.02;
}

/** Windows-1252. Some Node 20 releases decode that label as Latin-1, which loses its quotation marks and dashes. */
export function decodeWestern(bytes: Buffer): string {
  return bytes
    .toString("latin1")
    .replace(/[\u0080-\u009f]/g, (code) => "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".charAt(code.charCodeAt(0) - 0x80));
}
