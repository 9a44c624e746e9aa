import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { findTable } from "#api/common/sheets/table.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { writeSheet } from "#formats/write/sheet.ts";
import { makeZip } from "../../support/files/docx.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";

const COLUMNS = {
  name: { headings: ["姓名", "Name"], isRequired: true },
  phone: { headings: ["手机号", "联系电话"] },
  day: { headings: ["日期"] },
};

async function read(file: string | Uint8Array) {
  return findTable(await readGrids(Buffer.from(file)), COLUMNS).map(({ row, cell }) => [
    row,
    cell("name"),
    cell("phone"),
    cell("day"),
  ]);
}

async function refusal(file: string | Uint8Array) {
  try {
    return await read(file);
  } catch (error) {
    return error.notice;
  }
}

describe("a sheet as people save it", () => {
  const clean = "姓名,手机号,日期\n王五,13800138000,2026/3/9\n";
  test.each([
    ["UTF-8", clean],
    ["a byte order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16 with tabs", Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le")],
    [
      "GBK",
      Buffer.from(
        "\xd0\xd5\xc3\xfb,\xca\xd6\xbb\xfa\xba\xc5,\xc8\xd5\xc6\xda\n\xcd\xf5\xce\xe5,13800138000,2026/3/9",
        "latin1",
      ),
    ],
    ["semicolons", clean.replaceAll(",", ";")],
    ["Excel's hint of the delimiter", `sep=|\n${clean.replaceAll(",", "|")}`],
    ["full-width commas and digits", "姓名，手机号，日期\n王五，１３８００１３８０００，２０２６／３／９"],
    ["other headings in another order", '序号,联系电话（必填）,日 期,* NAME\n1,="13800138000",2026/3/9," 王五 "'],
    [
      "figures and dates as cells, after a tab of instructions",
      makeXlsx([
        { name: "说明", rows: [["请填写姓名"]] },
        {
          name: "名单",
          rows: [
            ["姓名", "手机号", "日期"],
            ["王五", { value: 13800138000, format: "0.00E+00" }, { value: 46090, format: "mm/dd/yy" }],
          ],
        },
      ]),
    ],
  ])("%s", async (_, file) => expect(await read(file)).toEqual([[2, "王五", "13800138000", "2026/3/9"]]));

  test("rows keep their numbers past titles, blank rows, line breaks in a cell and a repeated header", async () => {
    expect(await read('名单, 2026\n\n姓名;手机号\n"王\n五";1\n;\n姓名;手机号\n赵六，副科长;2')).toEqual([
      [4, "王\n五", "1", ""],
      [7, "赵六，副科长", "2", ""],
    ]);
  });

  test("a cell that is merged down a column holds for each of its rows", async () => {
    const rows = [["姓名", "日期"], ["甲", "2026/3/9"], ["乙"], ["丙"]];
    expect((await read(makeXlsx([{ name: "名单", rows, merges: ["B2:B3"] }]))).map(([, , , day]) => day)).toEqual([
      "2026/3/9",
      "2026/3/9",
      "",
    ]);
  });

  test.each([
    ["sheet.missingColumns", "手机号,日期\n1,2", { columns: "姓名" }],
    ["sheet.repeatedColumn", "姓名,姓名\n甲,乙", { column: "姓名" }],
    ["sheet.empty", "姓名,手机号\n,\n", {}],
    ["sheet.openQuote", '姓名,手机号\n甲,1\n"乙,2\n丙,3', { row: 3 }],
    ["sheet.notASheet", makeZip({ "word/document.xml": "<document/>" }), {}],
    ["sheet.notASheet", "%PDF-1.7\n", {}],
    ["sheet.tooManyRows", "姓名\n".repeat(20_001), { most: 20_000 }],
    ["file.damaged", makeXlsx([{ name: "名单", rows: [["姓名"]] }]).slice(0, 200), {}],
  ])("is refused with %s", async (key, file, params) => expect(await refusal(file)).toEqual({ key, params }));
});

test("in a written sheet, text stays text and figures stay figures", async () => {
  const texts = ['=HYPERLINK("a")', "+1", "@a", "007", "<b>&", "a_x000A_b"];
  const file = await writeSheet({ name: "日志 [1/2]", title: "标题", header: texts, rows: [texts, [1.5, null]] });

  expect((await readGrids(Buffer.from(file)))[0].rows.map(({ cells }) => cells)).toEqual([
    ["标题"],
    texts,
    texts,
    ["1.5"],
  ]);
  const xml = strFromU8(unzipSync(file)["xl/worksheets/sheet1.xml"]);
  expect(xml).not.toContain("<f>");
  expect(xml).toContain("<v>1.5</v>");
  expect(xml.match(/t="s"/g)).toHaveLength(13);
});
