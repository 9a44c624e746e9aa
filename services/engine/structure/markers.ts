/** The numbering that opens a chapter, an article or a list item. */
export type Marker = { style: MarkerStyle; text: string };
/** A `title` is a heading that has no number. */
type MarkerStyle = (typeof STYLES)[number][0] | "title";

const HAN_NUMBER = "[一二三四五六七八九十]{1,3}";
const ANY_NUMBER = "(?:[一二三四五六七八九十百零〇]{1,6}|\\d{1,3})";
/** What follows 第五条 when it is cited rather than opened. */
const NOT_CITED = "(?![的、，。）至]|第[^款项]{1,4}[款项](?!目)|规定|所[列称述规]|中[的规所]|和第|及第|或第|之规)";
const NOT_CITED_ITEM = "(?!项(?!目)|款(?!项))";
/** What follows 1.5 when it is an amount. */
const NOT_AMOUNT = "(?![\\d.%万亿元倍米吨分个年天亩人千公小次a-z，。；）~-])";

const STYLES = [
  ["attachment", "附[件录表]\\d{0,2}(?=：|$)"],
  ["volume", `第${ANY_NUMBER}[编册卷]${NOT_CITED}`],
  ["chapter", `第${ANY_NUMBER}(?:章|部分)${NOT_CITED}`],
  ["section", `第${ANY_NUMBER}节${NOT_CITED}`],
  ["article", `第${ANY_NUMBER}条(?:之${HAN_NUMBER})?(?!之[一二三四五六七八九十])${NOT_CITED}`],
  ["han", `${HAN_NUMBER}[、.](?![一二三四五六七八九十][、类级等期])`],
  ["han-bracketed", `（${HAN_NUMBER}）${NOT_CITED_ITEM}|[㈠-㈩]`],
  ["decimal", `\\d{1,2}(?:\\.\\d{1,2}){1,3}${NOT_AMOUNT}`],
  ["arabic", "\\d{1,2}[、.](?:(?!\\d)|(?=(?:19|20)\\d\\d年))|[⒈-⒛]"],
  ["arabic-bracketed", `（\\d{1,2}）${NOT_CITED_ITEM}|[⑴-⒇]`],
  ["arabic-closed", "\\d{1,2}）"],
  ["circled", "[①-⑳]"],
] as const;

const MARKER = new RegExp(`^[★▲*#●■◆☑]?(?:${STYLES.map(([, source]) => `(${source})`).join("|")})`);
const LONGEST_MARKER = 16;

/** The marker that starts at `from` in folded text, and where it ends. */
export function markerAt(text: string, from: number, to: number): (Marker & { end: number }) | undefined {
  const match = MARKER.exec(text.slice(from, Math.min(to, from + LONGEST_MARKER)));
  if (!match) return undefined;
  const index = match.findIndex((group, position) => position > 0 && group !== undefined);
  const style = STYLES[index - 1]?.[0];
  return style && { style, text: match[index] ?? "", end: from + match[0].length };
}

export function opensList({ text }: Marker): boolean {
  return /^（?[一1①⑴⒈㈠][、.）]?$/.test(text);
}
