/** Finds each name with a weight in a tender's scoring tables and scoring prose. `scoring.ts` puts them in order. */
import type { Span } from "#contract/common/structured-text.ts";
import { NUMBER, readPercent } from "../text/figures.ts";
import type { Cell, Paragraph, Row } from "./rows.ts";

export type Entry = Span &
  Pick<Row, "location"> & {
    /** Empty for a numbered line that gives points in words which could not be read. */
    name: string;
    weight: number;
    criteria: string;
    /** Its layout shows that the entries after it are its parts. */
    isGroup: boolean;
    /** The column of its name in a real table, or the style of its numbering in prose. */
    depth: number | string | undefined;
    isProse: boolean;
    /** Its weight is only a bound, or it could not be read, so no sum that needs it proves anything. */
    isDoubtful: boolean;
  };

export const PRICE =
  /^(?:投标|磋商|响应|最后|最终|评标|商务|总)*(?:价格|报价|总价|经济)(?:部分|得分|评分|评审|因素|权重|分值|权值|指标|分|标|项)*$/;
export const TOTAL = /^(?:合计|总计|总分|满分|总得分|小计)/;
const GROUP =
  /^(?:技术|商务|服务|资信|综合|实力|信用|诚信|履约|能力|其他|[主客]观|[及与和、/])+(?:部分|得分|评分|评审|因素|权重|分值|情况|分|标)*$/;

const LONGEST_NAME = 40;
const LONGEST_CRITERIA = 120;
/** How many lines of pasted criteria may stand between two rows of one table. */
const LONGEST_GAP = 80;
const FIGURE = "\\d{1,3}(?:\\.\\d{1,2})?";
const WEIGHT_TITLE = /^(?:分值|权重|权值|满分|标准分|最高得?分|分数|配分|单项分)[^，。]{0,5}$/;
const NAME_TITLE = /^(?:评[分审标]|打分|考核内容)[^，。：]{0,10}$|^(?:项目|内容|因素|指标)$/;
const WEIGHT = new RegExp(`^([≥≤])?(?:0[-~—])?(${FIGURE})[分%]?$`);
const WORDING = "(?:满分|总分|共计?|最高|分值|权重|权值|比重|占比|占总分值?的?|占|为|[：（，])*";
const NAMED_WEIGHT = new RegExp(
  `^([^，。；：\\d][^，。；：]{0,39}?)${WORDING}(?:0[-~—])?(${FIGURE})[分%]）?(?=$|[：，。；（])`,
);
const BREAKDOWN = /^(?:分值|权重)(?:构成|分配)/;
const SPELT_PERCENT = new RegExp(`百分之${NUMBER}`, "g");
const SAYS_HOW = /[得加扣减计记给]$|^每|的$|提供|满足|不得|[优良中差]$|以上|以下|低于|高于/;

export function isGroupName(name: string): boolean {
  return GROUP.test(name) || name.endsWith("部分");
}

export function entriesOf(rows: readonly Row[]): Entry[] {
  const entries: Entry[] = [];
  let open: { table: Row["table"]; index: number; hasWeights: boolean } | undefined;
  rows.forEach((row, index) => {
    if (row.part === "contract" || row.part === "forms") return;
    if (isHeader(row)) {
      const last = entries.at(-1);
      if (last && !last.criteria && open && !PRICE.test(last.name)) last.isGroup = true;
      open = { table: row.table, index, hasWeights: row.cells.some(({ text }) => WEIGHT_TITLE.test(text)) };
      return;
    }
    if (row.table === "tabbed" && opensAnotherTable(row)) open = undefined;
    const goesOn = open && row.table === open.table && index - open.index <= LONGEST_GAP;
    if (open && goesOn) {
      open.index = index;
      entries.push(...inRow(row, open.hasWeights));
      return;
    }
    const isPastedCriteria = open?.table === "tabbed" && index - open.index <= LONGEST_GAP;
    const prose = row.table !== undefined && row.cells.length > 1 ? inLooseRow(row) : inProse(row);
    entries.push(...prose.filter(({ name }) => !isPastedCriteria || PRICE.test(name) || isGroupName(name)));
  });
  return entries;
}

function isHeader({ cells }: Row): boolean {
  if (cells.length < 2 || cells.some(({ text }) => text.length > 16 || WEIGHT.test(text))) return false;
  const names = cells.filter(({ text }) => NAME_TITLE.test(text));
  return cells.some(({ text }) => WEIGHT_TITLE.test(text))
    ? names.length > 0
    : names.some(({ text }) => /^评分/.test(text));
}

/** Pasted tables run into one another, so the scoring ends at the first row that has no number or weight. */
function opensAnotherTable({ cells }: Row): boolean {
  return !cells.some(({ text }) => WEIGHT.test(text) || /\d分/.test(text));
}

function nameOf(text: string): string {
  return text
    .replace(/^(?:[\d.]+[、.）]?|（.{1,2}）|[一二三四五六七八九十][、.])(?=[\u4e00-\u9fff]{2})/, "")
    .replace(/（?[A-Z]\d?）?$|（[^）]*）$|[：（]$/, "");
}

function inRow(row: Row, hasWeights: boolean): Entry[] {
  const entries: Entry[] = [];
  let pending: Cell | undefined;
  const add = (cell: Cell, name: string, weight: number, end: number, isDoubtful = false): void => {
    const depth = row.table === "tabbed" ? undefined : cell.column;
    const [start, location] = [cell.start, row.location];
    entries.push({
      name,
      weight,
      criteria: "",
      start,
      end,
      location,
      isGroup: false,
      depth,
      isProse: false,
      isDoubtful,
    });
    pending = undefined;
  };
  let criteria = "";
  for (const cell of row.cells) {
    const [, bound, figure] = WEIGHT.exec(cell.text) ?? [];
    const [named = "", name = "", weight] = NAMED_WEIGHT.exec(cell.text.replace(/^[\d.]+、?/, "")) ?? [];
    const last = entries.at(-1);
    if (figure && hasWeights && pending)
      add(pending, nameOf(pending.text).slice(0, LONGEST_NAME), Number(figure), cell.end, !!bound);
    // A second figure beside a weight is a mark that the weight scales, unless it is the next item's number.
    else if (figure && last && Number(figure) !== last.weight)
      last.isDoubtful ||= cell === row.cells.at(-1) || /%/.test(cell.text);
    else if (weight && cell.text.length <= named.length + 4 && !SAYS_HOW.test(name))
      add(cell, nameOf(name), Number(weight), cell.end);
    else if (cell.text.length > LONGEST_NAME || /[，。；：]/.test(cell.text))
      [criteria, pending] = [criteria || cell.text, pending ?? (last ? undefined : cell)];
    else if (/[\u4e00-\u9fff]{2}/.test(cell.text) && !/^[主客]观|^专家/.test(cell.text)) pending = cell;
  }
  const last = entries.at(-1);
  if (!last) {
    const isUnread = pending !== undefined && row.cells.length > 1;
    if (pending && isUnread) add(pending, nameOf(pending.text).slice(0, LONGEST_NAME), 0, pending.end, true);
    return entries;
  }
  last.criteria = (criteria || pending?.text || "").slice(0, LONGEST_CRITERIA);
  for (const entry of entries) entry.isGroup = entry !== last || (!last.criteria && isGroupName(entry.name));
  return entries;
}

/** A row of a table that has no scoring header, such as 分值构成 in the data sheet, or 价格分 beside 30分. */
function inLooseRow(row: Row): Entry[] {
  const hasPoints = row.cells.some(
    ({ text }) => /^[\d.]+分$/.test(text) || (text.length < 16 && /[\d.]分）?$/.test(text)),
  );
  const direct =
    hasPoints && !row.cells.some(({ text }) => BREAKDOWN.test(text))
      ? inRow(row, true).filter(({ name }) => PRICE.test(name) || isGroupName(name))
      : [];
  return direct.length > 0 ? direct.map((entry) => ({ ...entry, isProse: true, depth: undefined })) : inProse(row);
}

function inProse(row: Row): Entry[] {
  const label = row.cells.slice(0, -1).findIndex(({ text }) => BREAKDOWN.test(text));
  return row.cells
    .slice(label + 1)
    .flatMap(({ paragraphs }) => paragraphs.filter(({ text }) => /\d[分%]|百分之/.test(text)))
    .flatMap((paragraph) => {
      const entries = inParagraph(paragraph, row, label >= 0);
      const { marker, start, end, text } = paragraph;
      if (entries.length > 0 || !marker || row.table !== undefined || !/\d分(?!钟)/.test(text)) return entries;
      const unread = { name: "", weight: 0, criteria: "", isGroup: false, isProse: true, isDoubtful: true };
      return { ...unread, start, end, location: row.location, depth: marker.style };
    });
}

function inParagraph(
  { sentences, marker, start, end }: Paragraph,
  { location, part }: Row,
  isBreakdown: boolean,
): Entry[] {
  const text = sentences
    .map((sentence) => sentence.text)
    .join("")
    .slice(0, 600)
    .replace(/(?:本项目|本次(?:招标|采购|评[标审]))的?/g, "")
    .replace(SPELT_PERCENT, (percent) => `${readPercent(percent)}%`);
  const entry = { start, end, location, criteria: "", isProse: true, isDoubtful: false };
  const listed = text.split(/[，。；、]|其中|：(?!\d)|(?<=\d[分%]）?)(?=[\u4e00-\u9fff]{2})/).flatMap((words) => {
    const [, name = "", weight] = NAMED_WEIGHT.exec(words) ?? [];
    return weight
      ? [{ ...entry, name: nameOf(name), weight: Number(weight), isGroup: true, depth: undefined, words }]
      : [];
  });
  // 报价为80% may be anything, but 价格分, 价格权重 and a figure in points are about scoring.
  const isScore = ({ name, words }: { name: string; words: string }): boolean =>
    (PRICE.test(name) || isGroupName(name)) && /分|权/.test(words) && !/扣除|分之/.test(words);
  const scores = listed.filter(isScore);
  if (isBreakdown || scores.length > 1 || (scores[0] && !NAMED_WEIGHT.test(text))) {
    const isWhole = (isBreakdown || scores.length > 1) && !/其余|剩余/.test(text);
    const kept = listed.filter(
      (each) => isScore(each) || TOTAL.test(each.name) || (isWhole && !SAYS_HOW.test(each.name)),
    );
    const unread = (text.match(/\d[分%]/g) ?? []).length - kept.length;
    return kept.map(({ words: _words, ...each }) => ({ ...each, isDoubtful: isWhole && unread > 1 }));
  }
  const [named = "", name = "", weight] = NAMED_WEIGHT.exec(text) ?? [];
  const isItem =
    part === "scoring" &&
    /分）?$/.test(named) &&
    (/[（：]/.test(named) || (marker && text.length <= named.length + 1)) &&
    !SAYS_HOW.test(name);
  if (!weight || !(isItem || isScore({ name: nameOf(name), words: named }))) return [];
  // 价格分满分100分，权重30% weighs thirty.
  const scaled = /^.{0,6}(?:权重|权值|占总分)[为：的]*([\d.]+)%/.exec(text.slice(named.length))?.[1];
  const criteria = text
    .slice(named.length)
    .replace(/^[：，。；]/, "")
    .slice(0, LONGEST_CRITERIA);
  return [
    {
      ...entry,
      name: nameOf(name),
      weight: Number(scaled ?? weight),
      criteria,
      isGroup: isGroupName(nameOf(name)),
      depth: marker?.style,
    },
  ];
}
