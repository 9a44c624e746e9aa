import { Converter } from "opencc-js/t2cn";

/** Text with its accidents of typing removed, and for each of its characters the offset that it came from. */
export type Folded = { text: string; origin: Uint32Array };

const toSimplified = Converter({ from: "t", to: "cn" });

const INVISIBLE = /[\s\p{Cc}\p{Cf}\p{Variation_Selector}]/u;
/** NFKC would turn ① into 1 and so lose a list marker. */
const ENCLOSED_NUMBER = /[①-⒛㈠-㈩]/;

/** Patterns are written with Chinese punctuation, so that is the form kept. The rest are variants that OpenCC lacks. */
const PREFERRED: Readonly<Record<string, string>> = {
  ",": "，",
  ";": "；",
  ":": "：",
  "(": "（",
  ")": "）",
  "!": "！",
  "?": "？",
  "「": "“",
  "」": "”",
  "[": "〔",
  "]": "〕",
  "【": "〔",
  "】": "〕",
  釆: "采",
  髙: "高",
  爲: "为",
  裏: "里",
  綫: "线",
  衞: "卫",
  啓: "启",
  戸: "户",
  帐: "账",
  枱: "台",
};

const DROPPED = 1;
/** Filled as characters are met: folding all 65,536 at load would cost more than most reviews. */
const foldedUnits = new Uint16Array(0x10000);

function foldUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  if (INVISIBLE.test(character)) return DROPPED;
  if (ENCLOSED_NUMBER.test(character)) return unit;
  const plain = toSimplified(character.normalize("NFKC"));
  return plain.length === 1 ? (PREFERRED[plain] ?? plain).charCodeAt(0) : unit;
}

/** Drops white space, and gives one form to full-width, half-width and traditional characters. */
export function fold(source: string): Folded {
  const units = new Uint16Array(source.length);
  const origin = new Uint32Array(source.length);
  let length = 0;
  for (let at = 0; at < source.length; at++) {
    const unit = source.charCodeAt(at);
    const folded = foldedUnits[unit] || foldUnit(unit);
    foldedUnits[unit] = folded;
    if (folded === DROPPED) continue;
    units[length] = folded;
    origin[length++] = at;
  }
  return { text: settleWords(settleStops(decode(units.subarray(0, length)))), origin: origin.subarray(0, length) };
}

function decode(units: Uint16Array): string {
  const CHUNK = 8192;
  let text = "";
  // Spreading a typed array goes through its iterator, which is several times slower.
  for (let at = 0; at < units.length; at += CHUNK)
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + CHUNK));
  return text;
}

/** Characters that are right in simplified text too, except within these words. */
const TRADITIONAL_IN_WORD: readonly (readonly [RegExp, string])[] = [
  [/(?<=家)俱(?!乐)/g, "具"],
  [/(?<=[反答批回重恢修])覆(?!盖)|覆(?=[核审查议函检验])/g, "复"],
  [/瞭(?=解)/g, "了"],
  [/(?<!狼|慰)藉/g, "借"],
  [/(?<![显名专论编卓土昭原])著(?![名作称述录])/g, "着"],
];

function settleWords(text: string): string {
  return TRADITIONAL_IN_WORD.reduce((words, [pattern, simplified]) => words.replace(pattern, simplified), text);
}

/** A dot after a Chinese word is a full stop, and a comma or colon inside a figure is no pause. */
function settleStops(text: string): string {
  return text
    .replace(/(?<=[\u4e00-\u9fff）”》%])(?<![一二三四五六七八九十]）?|\d）)\.(?![A-Za-z])/g, "。")
    .replace(/(?<=\d)，(?=\d{3}(?![\d年]))/g, ",")
    .replace(/(?<=\d)：(?=\d)/g, ":");
}
