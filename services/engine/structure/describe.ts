import type { Block } from "#contract/values/structured-text.ts";
import { fold } from "../text/fold.ts";
import { readNumeral } from "../text/numerals.ts";

/** What a document says of itself. A part that is not found is left out. The date is YYYY-MM-DD. */
export type Description = { title?: string; number?: string; issuer?: string; date?: string };

const HEAD_LINES = 12;
const HEAD_CHARACTERS = 200;
const TITLE_LINES = 3;

const GENRE =
  "通知|通告|公告|意见|办法|条例|细则|规定|规则|决定|批复|方案|措施|政策|指南|指引|纪要|规划|计划|协议书?|函|需求书?|(?:招标|采购|磋商|谈判|询价|比选)）?文件";
const TITLE = new RegExp(
  `^[^，。；：]{2,100}(?:${GENRE})(?:（(?:试行|暂行|草案|修订|[^）]{2,6}稿|\\d{4}[^）]{0,8})）)?$`,
);
/** A title with the text running on after it, as when a web page is copied. */
const RUN_ON_TITLE = /^[^，。；：]{0,40}关于[^，。；：]{2,80}?的(?:通知|通告|(?:实施|指导|若干)?意见|决定|批复)(?!》)/;
const NUMBER = /^（?([\u4e00-\u9fff]{1,12})[〔（](\d{4})[〕）]第?(\d{1,4})号/;
const OFFICE = "(?:人民政府|政府|委员会|管委会|办公室|办公厅|办事处|[局厅委部院署])";
const OFFICES = new RegExp(`^[\\u4e00-\\u9fff（）]{2,60}${OFFICE}$`);
const OFFICE_IN_TITLE = new RegExp(`^([\\u4e00-\\u9fff]{2,60}?${OFFICE})(?:关于|印发|转发)`);
const NUMERAL = "[\\d〇○零OΟ一二三四五六七八九十]";
const DATE = new RegExp(`^(.{0,60}?)（?(${NUMERAL}{4})年(${NUMERAL}{1,2})月(${NUMERAL}{1,3})日）?$`);

export function describeDocument(blocks: readonly Block[]): Description {
  const lines = blocks
    .filter(({ cell }) => !cell)
    .map(({ text }) => fold(text.slice(0, HEAD_CHARACTERS)).text)
    .filter(Boolean);
  const head = lines.slice(0, HEAD_LINES);
  const title = titleIn(head);
  const number = numberIn(head, title);
  const signature = signatureIn(lines);
  const issuer = signature?.issuer ?? title?.match(OFFICE_IN_TITLE)?.[1] ?? letterheadIn(head);
  return {
    ...(title && { title }),
    ...(number && { number }),
    ...(issuer && { issuer }),
    ...(signature && { date: signature.date }),
  };
}

function letterheadIn(head: readonly string[]): string | undefined {
  return head.find((line) => line.endsWith("文件") && OFFICES.test(line.slice(0, -2)))?.slice(0, -2);
}

function titleIn(head: readonly string[]): string | undefined {
  const isFurniture = (line: string) =>
    (NUMBER.test(line) && !TITLE.test(line)) ||
    letterheadIn([line]) ||
    DATE.test(line) ||
    /^附件\d*：?$|^\d+$|：/.test(line);
  let pending: string[] = [];
  for (const line of head) {
    pending = isFurniture(line) ? [] : [...pending, line].slice(-TITLE_LINES);
    const joined = pending.join("");
    const balanced = joined.split("《").length === joined.split("》").length;
    const awaitsGenre = /印发|转发/.test(joined) && !/(?:通知|函)$/.test(joined);
    if (TITLE.test(joined) && balanced && !awaitsGenre) return joined;
    const runOn = (joined || line).match(RUN_ON_TITLE)?.[0];
    if (runOn) return runOn;
    if (/[。；]|^[一1][、.]|^第一[章条]/.test(line)) return undefined;
  }
  return undefined;
}

/** The document's own number stands alone or straight after its title. One inside a sentence is a citation. */
function numberIn(head: readonly string[], title = ""): string | undefined {
  for (const line of head) {
    const afterTitle = title !== "" && line.startsWith(title);
    const rest = afterTitle ? line.slice(title.length) : line.replace(/^(?:发文字号|文号)：/, "");
    const match = rest.match(NUMBER);
    if (match && (afterTitle || /^）?(?:签发人.*)?$/.test(rest.slice(match[0].length))))
      return `${match[1]}〔${match[2]}〕${match[3]}号`;
  }
  return undefined;
}

/** A date that signs the document: under or beside an office's name, or alone among the first or last lines. */
function signatureIn(lines: readonly string[]): { issuer?: string; date: string } | undefined {
  let unsigned: { date: string } | undefined;
  for (const [index, line] of lines.entries()) {
    const [, before, ...parts] = line.match(DATE) ?? [];
    const date = before === undefined ? undefined : isoDate(parts.map(readNumeral));
    if (!date) continue;
    const office = before || lines[index - 1] || "";
    if (OFFICES.test(office)) return { issuer: office, date };
    const atEdge = index < HEAD_LINES || index >= lines.length - 3;
    if (/^(?:成文|发文)日期：$/.test(before ?? "") || (before === "" && atEdge)) unsigned ??= { date };
  }
  return unsigned;
}

function isoDate([year = 0, month = 0, day = 0]: readonly number[]): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real = year >= 1949 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return real ? date.toISOString().slice(0, 10) : undefined;
}
