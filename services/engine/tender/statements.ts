/** A tender's sentences, each with the label, heading or column title that says what it is about. */
import { QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import { hasBox, opensUnticked } from "../structure/boxes.ts";
import { statementOf } from "../structure/statement.ts";
import { readNumeral } from "../text/numerals.ts";
import type { Cell, Paragraph, Piece, Row } from "./rows.ts";

export type Statement = Piece &
  Pick<Row, "part" | "location"> & {
    topic: string;
    /** The topic is its column's title, so the rows around it have figures of the same kind. */
    isInColumn: boolean;
    /** The lot that its row or paragraph is about. */
    lot: string | undefined;
    /** What a finding quotes: the sentence, with its row's label where that fits. */
    line: Span;
  };

const LONGEST_TOPIC = 32;
/** How many lines a heading still speaks for. */
const REACH = 8;
const LABEL = /^[^，。；：]{2,30}(?=：)/;
/** These labels say which side of their heading's matter follows, and not what the matter is. */
const ASPECT =
  /^(?:[缴交]纳|递交|提交|获取|截止|起止)?的?(?:名称|单位名称|时间|日期|期限|金额|数额|比例|形式|方式|地点|地址|大写|小写)(?:（.*）)?$/;
const COLUMN_TITLE =
  /^(?:序号|包号|包组|品目号?|(?:采购包|标段|标项|分包)(?:编?号|名称)?|数量|单位|备注)$|名称|预算|限价|保证金/;

const ORDINAL = "[\\dA-Z一二三四五六七八九十]{1,2}";
const LOT = new RegExp(
  `(?:包组?|标段|标项)(${ORDINAL})(?![\\d.%万元])|(?<![\\d.同每任])(${ORDINAL})(?:包|标段)(?![括含])`,
);

export function lotIn(text: string): string | undefined {
  if (!/[包标]/.test(text)) return undefined;
  const [, after, before] = LOT.exec(text) ?? [];
  const name = after ?? before;
  return name && String(readNumeral(name) || name);
}

export function statementsOf(rows: readonly Row[]): Statement[] {
  const statements: Statement[] = [];
  let heading = { topic: "", reach: 0 };
  let titles: readonly Cell[] = [];
  let rowLabel = "";

  rows.forEach((row, index) => {
    if (row.table !== rows[index - 1]?.table) [titles, rowLabel] = [[], ""];
    if (isTitleRow(row)) titles = row.cells;
    const [first] = row.cells;
    const lot = /包|标[段项]/.test(titles[0]?.text ?? "") && first ? lotIn(`包${first.text}`) : undefined;
    if (first?.column === 0) rowLabel = "";
    let labelStart = row.start;

    for (const cell of row.cells) {
      const isAligned = row.table !== "tabbed" || titles.length === row.cells.length;
      const title = isAligned && titles !== row.cells ? titles.find(({ column }) => column === cell.column) : undefined;
      const isInColumn = title !== undefined && /预算|限价|控制价|估算|保证金|项目名称/.test(title.text);
      const above = heading.reach > 0 ? heading.topic : "";
      let topic = isInColumn ? title.text : row.table === undefined ? above : rowLabel || above;
      for (const paragraph of ticked(cell.paragraphs)) {
        const label = LABEL.exec(paragraph.sentences[0]?.text ?? "")?.[0];
        const own = label && !ASPECT.test(label) && !lotIn(label) ? label : undefined;
        paragraph.sentences.forEach((sentence, at) => {
          const opening = row.table === undefined ? paragraph.start : labelStart;
          const start = sentence.end - opening <= QUOTE_LENGTH.max ? opening : sentence.start;
          statements.push({
            start: sentence.start,
            end: sentence.end,
            text: stated(sentence.text),
            topic: at > 0 && own ? own : topic,
            isInColumn,
            lot: lot ?? lotIn(sentence.text),
            line: { start, end: sentence.end },
            part: row.part,
            location: row.location,
          });
        });
        if (row.table === undefined) heading = nextHeading(heading, paragraph, own);
        else if (own && !rowLabel) topic = own;
      }
      if (row.table !== undefined && isTopic(cell.text) && cell !== row.cells.at(-1) && !ASPECT.test(bare(cell.text)))
        [rowLabel, labelStart] = [bare(cell.text), isInColumn || title ? labelStart : cell.start];
    }
    // In pasted text, the later paragraphs of a cell stand alone beneath their row.
    if (row.table === "tabbed" && rowLabel) heading = { topic: rowLabel, reach: REACH };
    else if (row.table !== undefined) heading = { ...heading, reach: heading.reach - 1 };
  });
  return statements;
}

type Heading = { topic: string; reach: number };

function nextHeading(heading: Heading, { sentences, marker }: Paragraph, label: string | undefined): Heading {
  const text = sentences[0]?.text ?? "";
  const isHeading =
    sentences.length === 1 && isTopic(text) && !ASPECT.test(bare(text)) && !lotIn(text) && !hasBox(text);
  if (isHeading) return { topic: bare(text), reach: REACH };
  if (label) return { topic: label, reach: REACH };
  return { ...heading, reach: marker?.style === "han" || marker?.style === "chapter" ? 0 : heading.reach - 1 };
}

function isTopic(text: string): boolean {
  return (
    text.length <= LONGEST_TOPIC &&
    /^[^，。；：]*[\u4e00-\u9fff]{2}[^，。；：]*：?$/.test(text) &&
    !/\d[万元年%]/.test(text)
  );
}

function bare(text: string): string {
  return text.replace(/^[★▲*]|：$/g, "");
}

function isTitleRow({ cells }: Row): boolean {
  const areTitles = cells.every(({ text }) => isTopic(text) && !text.endsWith("："));
  const known = cells.filter(({ text }) => COLUMN_TITLE.test(text)).length;
  return (
    areTitles && known >= 2 && known > cells.length / 2 - Number(/^序号|^包/.test(cells[0]?.text ?? "")) * cells.length
  );
}

/** What stands beneath an unticked option in its cell belongs to that option. */
function ticked(paragraphs: readonly Paragraph[]): Paragraph[] {
  let isUnticked = false;
  return paragraphs.filter(({ sentences: [first], text }) => {
    if (hasBox(text)) isUnticked = opensUnticked(first?.text ?? "") && !/[☑☒■▣⊠✅√✓✔]/.test(text);
    return !isUnticked;
  });
}

function stated(text: string): string {
  return hasBox(text) ? statementOf("", { text, reading: text }).text : text;
}

/** The sentence as it would read with its topic written out, unless it names the matter itself. */
export function about(matter: RegExp, { text, topic }: Statement): string | undefined {
  if (matter.test(text)) return text;
  return matter.test(topic) ? `${topic}：${text}` : undefined;
}

/** The value on which all agree. A text that gives two has settled nothing. */
export function agreed<Found extends { value: unknown }>(found: readonly Found[]): Found | undefined {
  return found.every(({ value }) => value === found[0]?.value) ? found[0] : undefined;
}

/** A value, and the statement that gave it. */
export type Found<Value> = { value: Value; statement: Statement };

export function findAll<Value>(
  statements: readonly Statement[],
  read: (statement: Statement) => Value | undefined,
): Found<Value>[] {
  return statements.flatMap((statement) => {
    const value = read(statement);
    return value === undefined ? [] : [{ value, statement }];
  });
}
