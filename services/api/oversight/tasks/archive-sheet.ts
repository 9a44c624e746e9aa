/** The optional sheet in a ZIP that gives its documents' issuers, dates and other details. */
import { releaseFile, storeFile } from "#api/common/files/index.ts";
import { type Column, findTable, readSheets, type TableRow } from "#api/common/sheets/index.ts";
import { parseDay } from "#contract/common/calendar.ts";
import { parseWebAddress } from "#contract/common/crawler/values.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import type { Industry } from "#contract/common/industries.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { COLLECTED_HEADINGS, REPEALED_MARK } from "#contract/oversight/tasks/values.ts";
import { DOCUMENT_TYPES, type DocumentType, documentTypeNames } from "#contract/review/particulars/values.ts";
import { type Member, unpackMember } from "#formats/read/containers/archive.ts";
import type { Context } from "#platform/http/binding.ts";
import type { KnownDetails } from "#schema/oversight/tasks.ts";
import { industryNamed } from "./industry.ts";
import { comparable } from "./watch-words.ts";

const COLUMNS = {
  file: { headings: ["文件名", "文件路径", "文件名称", "file", "file name", "path"], isRequired: true },
  title: { headings: ["标题", "文件标题", "title"] },
  number: { headings: ["文号", "发文字号", "number"] },
  issuer: { headings: ["发文机关", "制定机关", "发文单位", "制定单位", "起草单位", "issuer"] },
  issuedOn: { headings: ["发文日期", "成文日期", "印发日期", "发布日期", "日期", "date"] },
  documentType: { headings: ["文件类型", "类型", "type"] },
  industry: { headings: ["行业", "所属行业", "industry"] },
  unit: { headings: [COLLECTED_HEADINGS.unit, "unit"] },
  address: { headings: [COLLECTED_HEADINGS.address] },
  mainFile: { headings: [COLLECTED_HEADINGS.mainFile, "attached to"] },
  mark: { headings: [COLLECTED_HEADINGS.mark] },
} satisfies Record<string, Column>;

type Row = TableRow<keyof typeof COLUMNS>;
type Entry = {
  row: number;
  details: KnownDetails;
  industry?: Industry;
  unit?: string;
  address?: string;
  /** The document that this file is an attachment of. */
  main?: Member;
  isRepealed: boolean;
};

/** Without a `member`, the ZIP has no such sheet. */
export type ArchiveSheet = { member?: Member; entries: Map<Member, Entry>; remarks: Notice[] };

/** Each try starts a process, so a ZIP full of workbooks is not gone through. */
const MOST_TRIED = 4;
const LIKELY_NAME = /清单|目录|台账|列表|汇总|list|index|manifest/i;
export const MOST_REMARKS = 10;

/** It is told by its content: it lists files of this ZIP. Any other workbook is a document like the rest. */
export async function readArchiveSheet(
  context: Context,
  archivePath: string,
  members: readonly Member[],
): Promise<ArchiveSheet> {
  const unlikeliness = ({ path }: Member): number => path.split("/").length + (LIKELY_NAME.test(path) ? 0 : 1.5);
  const candidates = members
    .filter(({ path, problem }) => !problem && /\.(xlsx?|et|ods|csv)$/i.test(path))
    .toSorted((a, b) => unlikeliness(a) - unlikeliness(b));
  for (const member of candidates.slice(0, MOST_TRIED)) {
    const rows = await rowsOf(context, archivePath, member);
    const sheet = matchRows(member, rows, members);
    if (sheet.entries.size > 0) return sheet;
  }
  // One that was meant as the sheet must not go unused without a word.
  const meant = candidates.find(({ path }) => LIKELY_NAME.test(path) || /\.csv$/i.test(path));
  return { entries: new Map(), remarks: meant ? [notice("archive.sheetUnused", { sheet: meant.path })] : [] };
}

async function rowsOf(context: Context, archivePath: string, { path, packing }: Member): Promise<Row[]> {
  try {
    const content = unpackMember(archivePath, packing);
    const { id } = await storeFile(context, { name: path, content, uploaderId: context.caller.userId });
    return findTable(await readSheets(context, id).finally(() => releaseFile(context.db, id)), COLUMNS);
  } catch (error) {
    // It then goes to review with the others, where whatever is wrong with it is said.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function matchRows(sheet: Member, rows: readonly Row[], members: readonly Member[]): ArchiveSheet {
  const find = memberFinder(members.filter((member) => member !== sheet));
  const entries = new Map<Member, Entry>();
  const faults: Notice[] = [];
  for (const row of rows) {
    const place = { row: row.row, text: row.cell("file").slice(0, LONGEST_TITLE) };
    const member = find(row.cell("file"));
    if (!member) faults.push(notice("archive.rowUnmatched", place));
    else if (entries.has(member)) faults.push(notice("archive.rowRepeated", place));
    else {
      const text = row.cell("mainFile");
      const main = text ? find(text) : undefined;
      if (text && !main) faults.push(notice("archive.rowUnmatched", { ...place, text: text.slice(0, LONGEST_TITLE) }));
      entries.set(member, { ...entryOf(row, faults), main });
    }
  }
  // A file that cannot go with its document is reviewed by itself, so that nothing is left unread without a word.
  const strays = [...entries].filter(
    ([member, { main }]) => main && (member.problem || main.problem || entries.get(main)?.main),
  );
  for (const [, entry] of strays) entry.main = undefined;
  const documents = [...entries.values()].filter(({ main }) => !main);
  const repealed = documents.filter(({ isRepealed }) => isRepealed).length;
  const remarks = [
    notice("archive.sheetUsed", { sheet: sheet.path, count: documents.length - repealed }),
    ...(repealed > 0 ? [notice("archive.repealedLeftOut", { count: repealed })] : []),
    ...faults.slice(0, MOST_REMARKS),
  ];
  if (faults.length > MOST_REMARKS)
    remarks.push(notice("archive.moreRemarks", { count: faults.length - MOST_REMARKS }));
  return { member: sheet, entries, remarks };
}

/** A row may give a file with as many of its folders as it takes to tell it, and with or without its extension. */
function memberFinder(members: readonly Member[]): (typed: string) => Member | undefined {
  const byName = new Map<string, Member | undefined>();
  for (const member of members) {
    const steps = comparable(member.path).split("/");
    const endings = steps.map((_, index) => steps.slice(index).join("/"));
    for (const name of new Set(endings.flatMap((ending) => [ending, ending.replace(/[.。]\w{1,5}$/, "")])))
      byName.set(name, byName.has(name) ? undefined : member);
  }
  return (typed) => byName.get(comparable(typed.replaceAll("\\", "/").replace(/^\.?\//, "")));
}

function entryOf({ row, cell }: Row, faults: Notice[]): Entry {
  function read<Value>(key: keyof typeof COLUMNS, parse: (text: string) => Value | undefined): Value | undefined {
    const text = cell(key).replace(/\s+/g, " ");
    const value = text ? parse(text) : undefined;
    const column = COLUMNS[key].headings[0] ?? key;
    if (text && value === undefined)
      faults.push(notice("archive.cellUnread", { row, column, text: text.slice(0, 40) }));
    return value;
  }
  const within = (most: number) => (text: string) => (text.length <= most ? text : undefined);
  const details = {
    title: read("title", within(LONGEST_TITLE)),
    number: read("number", within(60)),
    issuer: read("issuer", within(100)),
    issuedOn: read("issuedOn", (text) => parseDay(text.replace(/[ T]\d{1,2}:\d\d.*$/, ""))),
    documentType: read("documentType", documentTypeNamed),
  };
  return {
    row,
    details,
    industry: read("industry", industryNamed),
    unit: read("unit", within(100)),
    address: read("address", parseWebAddress),
    isRepealed: cell("mark") === REPEALED_MARK,
  };
}

function documentTypeNamed(typed: string): DocumentType | undefined {
  const name = comparable(typed).replace(/^(行政|政府|地方政府)/, "");
  return DOCUMENT_TYPES.find((type) =>
    [String(type), ...Object.values(documentTypeNames[type])].some((known) => comparable(known) === name),
  );
}
