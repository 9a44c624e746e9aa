import type { Block } from "#contract/common/structured-text.ts";
import type { Method, TenderFacts } from "#contract/common/tender.ts";
import { DATE, readDate } from "../text/figures.ts";
import { fold } from "../text/fold.ts";

/** What a document says of itself. A part that is not found is left out. The date is YYYY-MM-DD. */
export type Description = { title?: string; number?: string; issuer?: string; date?: string };

const HEAD_LINES = 12;
const HEAD_CHARACTERS = 200;
const TITLE_LINES = 3;
/** What a cover may add to its project's name and still be a title. */
const LONGEST_ADDITION = 20;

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
const DATED = new RegExp(`^(.{0,60}?)（?(${DATE})）?$`);
/** Headings that a template puts before a tender's cover. */
const BEFORE_COVER = /^(?:评标信息|招标文件信息|关键信息|(?:资格性|符合性)审查表|(?:特别)?警示条款|目录)$/;

const TENDER_GENRES: Partial<Record<Method, string>> = {
  open: "招标文件",
  invited: "招标文件",
  consultation: "竞争性磋商文件",
  negotiation: "竞争性谈判文件",
  inquiry: "询价通知书",
};

/** A tender's cover is often the same for every purchase, so it goes by its project and its buyer. */
export function describeDocument(blocks: readonly Block[], facts?: TenderFacts): Description {
  const own = describeText(blocks);
  if (!facts) return own;
  const { project, method, buyer } = facts;
  const genre =
    /(?<!章|部分)(?:招标|采购|磋商|谈判|询价|比选)(?:公告|需求书?)$/.exec(own.title ?? "")?.[0] ??
    TENDER_GENRES[method ?? "other"] ??
    "采购文件";
  const isNamed = !project || (own.title?.includes(project) && own.title.length <= project.length + LONGEST_ADDITION);
  return { ...own, ...(!isNamed && { title: project + genre }), ...(buyer && { issuer: buyer }) };
}

function describeText(blocks: readonly Block[]): Description {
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
    DATED.test(line) ||
    BEFORE_COVER.test(line) ||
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
    const [, before, written] = line.match(DATED) ?? [];
    const date = written && readDate(written);
    if (!date) continue;
    const office = before || lines[index - 1] || "";
    if (OFFICES.test(office)) return { issuer: office, date };
    const atEdge = index < HEAD_LINES || index >= lines.length - 3;
    if (/^(?:成文|发文)日期：$/.test(before ?? "") || (before === "" && atEdge)) unsigned ??= { date };
  }
  return unsigned;
}
