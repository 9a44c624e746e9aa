import { isUtf8 } from "node:buffer";
import { analyse } from "chardet";
import iconv from "iconv-lite";

/** Frequent characters of official writing, simplified and traditional. A wrong decoding turns up few of them. */
const FREQUENT = new Set(
  "，。、；：（）的一是不在有和以及或等人大中上下工作市政府企第本年月日二三四五定行公理法要事地方通知管按照各部目支持予元金商品服技用" +
    "业条为发对国区规项标购采务应资单关办经产补奖励注册县业業條為發對國區規項標購採務應資單關辦經產補獎勵註冊縣與",
);
const SAMPLE_BYTES = 1 << 16;
/** What Chinese offices save text in, likeliest first, which settles a text too short to tell. */
const ENCODINGS = ["GB18030", "UTF-8", "Big5", "UTF-16LE", "UTF-16BE"];

export function decodeText(bytes: Uint8Array, encodings = ENCODINGS): string {
  // Nearly every part of an Office file is UTF-8, and is too long to be worth a guess.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  // A page may open with far more script than the sample holds.
  const firstWide = Math.max(
    0,
    bytes.findIndex((byte) => byte >= 0x80),
  );
  const sample = bytes.subarray(firstWide < SAMPLE_BYTES / 2 ? 0 : firstWide & ~1).subarray(0, SAMPLE_BYTES);
  // chardet knows UTF-16 only by its mark or by Latin letters, and would take Chinese in the wrong byte order.
  const wide = ["UTF-16LE", "UTF-16BE"].find((order) => /\r\n|[，。]/.test(iconv.decode(sample, order)));
  if (wide) return iconv.decode(bytes, wide);
  const guesses = analyse(sample);
  const confidence = (encoding: string): number => guesses.find(({ name }) => name === encoding)?.confidence ?? 0;
  return iconv.decode(
    bytes,
    encodings.reduce((best, each) => (confidence(each) > confidence(best) ? each : best)),
  );
}

/** Pages are often saved in another encoding than they declare. A Western one is considered only where declared. */
export function decodeMarkup(bytes: Uint8Array): string {
  const head = new TextDecoder("latin1").decode(bytes.subarray(0, 4096));
  const isWestern = /(?:charset|encoding)\s*=\s*["']?(windows-1252|iso-8859-1)\b/i.test(head);
  return decodeText(bytes, isWestern ? [...ENCODINGS, "windows-1252", "ISO-8859-1"] : ENCODINGS);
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

/** A few words in GB18030 can pass for Big5, and the reverse. Only frequent characters show that the guess was right. */
export function isDoubtfulGuess(bytes: Uint8Array, text: string): boolean {
  const isUnicode = isUtf8(bytes) || (bytes[0] ?? 0) >= 0xfe;
  return !isUnicode && [...text.slice(0, SAMPLE_BYTES)].filter((character) => FREQUENT.has(character)).length < 3;
}

export function decodeWestern(bytes: Buffer): string {
  return iconv.decode(bytes, "windows-1252");
}
