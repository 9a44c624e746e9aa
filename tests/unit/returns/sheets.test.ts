import { describe, expect, it } from "vitest";
import { disagreementsIn } from "#api/reporting/returns/checks.ts";
import { readReturnSheet } from "#api/reporting/returns/sheet-reading.ts";
import { countIn, dayIn } from "#api/reporting/returns/typed-values.ts";
import { wordNotice } from "#contract/notices.ts";
import { figuresBy, ITEMS, itemNames } from "#contract/reporting/returns/values.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";

const TYPES = ["规章", "规范性文件", "一般性文件", "其他政策措施", "未分类"];
const HEADER = ["项目", ...TYPES, "合计"];
const FIGURES = ITEMS.map((item, row) => [
  itemNames[item].zh,
  ...(row ? [0, 0, 0, 0, 0, 0] : [1, 1200, 3, 0, 0, 1204]),
]);
const LEDGER_HEADER =
  "序号 文件名称 文号 发文日期 增量或存量 文件类型 政府层级 主要问题 处理方式 核查结果 特殊情形".split(" ");
const ROW = [
  1,
  "注册资本补助办法",
  "示府〔2025〕3号",
  "2025-03-09",
  "存量",
  "规范性文件",
  "县级",
  "限定本地",
  "废止",
  "督促修订或废止",
  "社会公共利益",
];

const CLEAN = {
  figures: figuresBy((item, column) => (item === "newReviewed" && { 1: 1, 2: 1200, 3: 3, total: 1204 }[column]) || 0),
  ledger: [
    {
      ...{ title: "注册资本补助办法", number: "示府〔2025〕3号", issuedOn: "2025-03-09", problem: "限定本地" },
      ...{ stage: "in-force", documentType: 2, governmentLevel: 3, handling: 2, outcome: 4, circumstance: 3 },
    },
  ],
  unreadable: [],
};

const read = async (file) => readReturnSheet(await readGrids(Buffer.from(file)), { year: 2025, quarter: 1 }, "en");
const faultsIn = async (file) => (await read(file)).unreadable.map((what) => wordNotice(what, "en"));
const csv = (rows) => rows.map((cells) => cells.map((cell) => `"${cell ?? ""}"`).join()).join("\r\n");
const book = (figures = [HEADER, ...FIGURES], ledger = [LEDGER_HEADER, ROW], merges = []) =>
  makeXlsx([
    { name: "统计表", rows: figures, merges },
    { name: "台账", rows: ledger },
  ]);

describe("a return's sheet", () => {
  it("is read as it was written", async () => expect(await read(book())).toEqual(CLEAN));

  it("gives the same with titles, blank rows, merged headings, footers and numbers as people type them", async () => {
    const figures = [
      ["附件1"],
      ["２０２５年第一季度审查情况统计表"],
      [],
      ["序号", "项　目", "文件类型", null, null, null, "合计（件）"],
      [null, null, ...TYPES.slice(0, 4)],
      [1, "一、审查增量政策措施（件）", "一", "１，２００", "3件", "/", "1 204"],
      [],
      ...FIGURES.slice(1).map(([name], row) => [row + 2, `其中：${name}`, "—", "无", null, "0.0"]),
      [null, "填表人：张三", null, "联系电话：", "13800000000"],
    ];
    const ledger = [
      ["问题文件台账"],
      LEDGER_HEADER,
      [],
      [1, ROW[1], ROW[2], "二〇二五年三月九日", "现行有效", "２", "3-县级", ROW[7], "②", "4.0", "Public interest"],
      [2],
      ["合计", "1件"],
      [null, "注：处理方式填编号"],
    ];
    expect(await read(book(figures, ledger, ["A4:A5", "B4:B5", "C4:F4", "G4:G5"]))).toEqual(CLEAN);
  });

  it("gives the same from one CSV with both tables, the upper under a heading of two rows", async () => {
    const header = [
      ["项目", "文件类型", "", "", "", "", "合计"],
      ["", ...TYPES],
    ];
    expect(await read(csv([...header, ...FIGURES, [], ["问题文件台账"], LEDGER_HEADER, ROW]))).toEqual(CLEAN);
    expect(await read(csv([LEDGER_HEADER, ROW, [], HEADER, ...FIGURES]))).toEqual(CLEAN);
  });

  it("is read from a CSV in GBK", async () => {
    const pairs = Array.from({ length: 0x7e * 0xbf }, (_, n) =>
      Buffer.of(0x81 + Math.floor(n / 0xbf), 0x40 + (n % 0xbf)),
    );
    const decoder = new TextDecoder("gbk");
    const gbk = new Map(pairs.map((pair) => [decoder.decode(pair), pair]));
    const bytes = Buffer.concat(Array.from(csv([LEDGER_HEADER, ROW]), (each) => gbk.get(each) ?? Buffer.from(each)));
    expect(await read(bytes)).toEqual({ ...CLEAN, figures: undefined });
  });

  it("tells an empty ledger from none", async () => {
    expect((await read(csv([LEDGER_HEADER, [1, "无", "/"]]))).ledger).toEqual([]);
    expect((await read(csv([HEADER, ...FIGURES]))).ledger).toBeUndefined();
  });

  it("names each cell that it cannot read", async () => {
    const figures = [
      ["2024年第4季度"],
      HEADER,
      [FIGURES[0][0], -1, "2.5", "约3"],
      ...FIGURES.slice(2),
      ["别的", 4],
      FIGURES[2],
    ];
    const row = ROW.with(3, "03/09/2025").with(8, "1 废止");
    expect(await faultsIn(book(figures, [LEDGER_HEADER, row]))).toEqual([
      "统计表!A1: the sheet says “2024年第4季度”, which is not this task's quarter",
      "统计表!A12: the table of figures has no item “别的”",
      "统计表!A13: “审查存量政策措施” is there twice",
      "The table of figures lacks the row “New measures with a confirmed problem”",
      "统计表!B3: “-1” is not a whole number from 0 to 999999",
      "统计表!C3: “2.5” is not a whole number from 0 to 999999",
      "统计表!D3: “约3” is not a whole number from 0 to 999999",
      "台账!D2: “03/09/2025” is not clearly one day. Write it as 2026-03-09",
      "台账!I2: “1 废止” is none of 1 Revise; 2 Repeal; 3 Terminate execution; 4 Other",
    ]);
  });

  it("is refused if it is blank, is something else, lacks a column or has a table twice", async () => {
    expect(await faultsIn(csv([HEADER, ...FIGURES.map(([name]) => [name])]))).toEqual([
      expect.stringContaining("no number"),
    ]);
    await expect(async () => await read("姓名,电话\n张三,1")).rejects.toThrow("neither the figures nor the ledger");
    await expect(async () => await read(csv([LEDGER_HEADER.slice(0, -1), ROW]))).rejects.toThrow("特殊情形");
    await expect(async () => await read(book(undefined, [HEADER, ...FIGURES]))).rejects.toThrow("hold the same table");
  });
});

it.each([
  [["12", "１２", " 12 件", "共12份", "12.00", "十二", "012", "1.20E+01"], 12],
  [["1,234", "1，234", "1 234", "1'234", "1,234.0", "1.234E+03"], 1234],
  [["", "/", "—", "－", "无", "零", "0E+00", "0.00E+00"], 0],
  [["1.20E+03", "1E+01", "1.5E+00", "1.234E+00"], undefined],
  [["1.234", "1.000", "12,34", "1 2", "-1", "1e3", "0x10", "1000000", "件", "十十", "#REF!"], undefined],
])("reads the counts %j as %s", (typed, count) => expect(typed.map(countIn)).toEqual(typed.map(() => count)));

it.each([
  [["2025/3/19", "２０２５．３．１９", "20250319", "2025年3月19日", "二〇二五年三月十九日", "45735"], "2025-03-19"],
  [["2025-03-19 00:00:00", "19/03/2025", "3/19/2025", "19 Mar 2025", "March 19, 2025"], "2025-03-19"],
  [["03/09/2025", "2025年3月", "2025-02-30", "25-3-9", "3月9日"], undefined],
])("reads the days %j as %s", (typed, day) => expect(typed.map(dayIn)).toEqual(typed.map(() => day)));

it("points out each cell that disagrees with its row, its column or the ledger", () => {
  const cells = {
    ...{ "newReviewed-1": 2, "newReviewed-total": 3, "newProblems-2": 1, "newProblems-total": 1 },
    ...{ "existingReviewed-2": 1, "existingReviewed-total": 1, "existingProblems-untyped": 0 },
    ...{ "suspected-1": 3, "suspected-total": 3, "repealed-3": 1, "repealed-total": 1, "exceptions-4": 0 },
  };
  const figures = figuresBy((item, column) => cells[`${item}-${column}`] ?? 0);
  const found = disagreementsIn({ figures, ledger: CLEAN.ledger });
  expect(found.map(({ item, column, what }) => `${item}-${column}: ${wordNotice(what, "en")}`)).toEqual([
    "newReviewed-total: 3, but the row adds up to 2",
    "newProblems-2: 1 is more than the 0 reviewed",
    "newProblems-total: 1, but the ledger lists 0",
    "existingProblems-total: 0, but the ledger lists 1",
    "suspected-1: 3 is more than the 2 reviewed without a confirmed problem",
    "repealed-3: 1, but the ledger lists 0",
    "exceptions-total: 0, but the ledger lists 1",
  ]);
});
