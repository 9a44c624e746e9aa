import { utils, write } from "@e965/xlsx";
import { describe, expect, test } from "vitest";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { relationshipsXml, withParts } from "../../support/files/docx.ts";
import { makeMarksSheet, makeOpenDocument } from "../../support/files/open-document.ts";
import { savedFile } from "../../support/files/saved.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";
import { placed, read, textsOf } from "./reading.ts";

describe.each(["biff8", "xlml", "ods", "xlsx"] as const)("a workbook saved as %s", (bookType) => {
  // Together these are longer than one record of an .xls.
  const [long, last] = ["长".repeat(3000), "末".repeat(3000)];
  const sheet = utils.aoa_to_sheet([
    ["单位", "手机号", "日期", "比例"],
    [],
    [
      "商务局",
      { t: "n", v: 13800138000, z: "#,##0" },
      { t: "n", v: 46090, z: "yyyy-mm-dd" },
      { t: "n", v: 0.3, z: "0%" },
    ],
    [null, long, last],
  ]);
  sheet["!merges"] = [utils.decode_range("A3:A4")];
  // SheetJS does not write into an .ods what its cells show.
  const cell = (shown: string, value = "") => `<table:table-cell ${value}><text:p>${shown}</text:p></table:table-cell>`;
  const rows = [
    ["单位", "手机号", "日期", "比例"].map((text) => cell(text)).join(""),
    '<table:table-cell table:number-columns-repeated="1024"/>',
    cell("商务局", 'table:number-rows-spanned="2"') +
      cell("13,800,138,000", 'office:value="13800138000"') +
      cell("2026-03-09", 'office:date-value="2026-03-09"') +
      cell("30%", 'office:value="0.3"'),
    `<table:covered-table-cell/>${cell(long)}<table:table-cell office:string-value="${last}"/>`,
  ];
  const table = `<table:table table:name="名单">${rows.map((row) => `<table:table-row>${row}</table:table-row>`).join("")}</table:table>`;
  const file: Buffer =
    bookType === "ods"
      ? Buffer.from(makeOpenDocument("spreadsheet", table))
      : write(utils.book_new(sheet, "名单"), { type: "buffer", bookType, bookSST: true });

  test("is read as it is shown", async () => {
    const { blocks, gaps } = await read(file);
    expect(gaps).toEqual([]);
    expect(placed(blocks.slice(5))).toEqual([
      "0.1.0 商务局",
      "0.1.1 13,800,138,000",
      "0.1.2 2026-03-09",
      "0.1.3 30%",
      `0.2.1 ${long}`,
      `0.2.2 ${last}`,
    ]);
  });

  test("is imported with whole figures, under its own row numbers", async () => {
    expect((await readGrids(file))[0].rows.slice(1)).toEqual([
      { row: 3, cells: ["商务局", "13800138000", "2026/3/9", "30%"] },
      { row: 4, cells: ["商务局", long, last] },
    ]);
  });
});

test("a web page's table under the name .xls is imported", async () => {
  const html = '<html><table><tr><td rowspan="2">商务局<td>甲<tr><td>乙</table></html>';
  expect((await readGrids(Buffer.from(html)))[0].rows.map(({ cells }) => cells)).toEqual([
    ["商务局", "甲"],
    ["商务局", "乙"],
  ]);
});

test("an .ods that repeats one row past the limit is refused", async () => {
  const row =
    '<table:table-row table:number-rows-repeated="999999999"><table:table-cell><text:p>甲</text:p></table:table-cell></table:table-row>';
  const file = makeOpenDocument("spreadsheet", `<table:table>${row}</table:table>`);
  await expect(async () => await readGrids(Buffer.from(file))).rejects.toThrow(
    expect.objectContaining({ notice: expect.objectContaining({ key: "sheet.tooManyRows" }) }),
  );
});

test.each([
  ["ods", makeMarksSheet()],
  ["xls", savedFile("marks.xls")],
  ["xlsx", savedFile("marks.xlsx")],
])("%s gives symbols, check boxes and text boxes, and no struck words", async (format, file) => {
  const reading = await read(file);
  expect(reading).toMatchObject({ format, gaps: [] });
  expect(await textsOf(file)).toEqual(["需求", "不低于500万元", "☑是", "☑不允许", "□允许", "框内条款"]);
});

describe("a picture in a cell", () => {
  const wps = makeXlsx([{ name: "Sheet1", rows: [["条件", '=DISPIMG("ID_1",1)']] }]);
  const related = relationshipsXml([["p", "image", "/xl/media/a.png"]]);

  test.each([
    [
      "WPS",
      {
        "xl/cellimages.xml":
          '<cellImages><cellImage><pic><nvPicPr><cNvPr name="ID_1"/></nvPicPr><blipFill><blip r:embed="p"/></blipFill></pic></cellImage></cellImages>',
        "xl/_rels/cellimages.xml.rels": related,
      },
    ],
    [
      "Excel",
      {
        "xl/worksheets/sheet0.xml":
          '<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="e" vm="1"><v>#VALUE!</v></c></row></sheetData></worksheet>',
        "xl/metadata.xml":
          '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": "<rvData><rv><v>0</v><v>5</v></rv></rvData>",
        "xl/richData/richValueRel.xml": '<richValueRels><rel r:id="p"/></richValueRels>',
        "xl/richData/_rels/richValueRel.xml.rels": related,
      },
    ],
  ])("set by %s is recognised in its cell", async (_, parts) => {
    const { blocks } = await read(withParts(wps, { ...parts, "xl/media/a.png": savedFile("print.png") }));
    expect(blocks[1]).toMatchObject({
      text: expect.stringContaining("在本市登记注册"),
      cell: { row: 0, column: 1 },
      ocr: true,
    });
  });

  test("that was lost is a gap", async () => {
    expect(await read(wps)).toMatchObject({ blocks: [{ text: "条件" }], gaps: [{ key: "gap.picturesUnread" }] });
  });
});
