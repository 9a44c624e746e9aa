import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readQuestions } from "#api/knowledge/learning/question-sheet.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { makeXlsx } from "../../support/files/xlsx.ts";

const HEADER = ["题型", "题干", "选项A", "选项B", "选项C", "答案"];
const read = async (...sheets) => readQuestions(await readGrids(Buffer.from(makeXlsx(sheets))), []);
const readRow = async (row, header = HEADER) => await read({ name: "Sheet1", rows: [header, row] });

it.each(["A,C", "AC", "Ａ、Ｃ", "c，a", "A C", "A;C", "(AC)", "A和C", "A|C"])("reads the answer %s", async (answer) => {
  expect((await readRow(["多选题", "题", "甲", "乙", "丙", answer])).ready).toMatchObject([
    { kind: "multiple", key: [0, 2] },
  ]);
});

it.each([
  ...["对", "√", "正确", "✔️", "TRUE", "t", "是"].map((answer) => [answer, 0]),
  ...["错", "×", "错误", "x", "false", "F", "不对"].map((answer) => [answer, 1]),
])("reads the verdict %s, with or without a kind", async (answer, key) => {
  for (const kind of ["判断", null])
    expect((await readRow([kind, "题", null, null, null, answer])).ready).toMatchObject([
      { kind: "trueOrFalse", key: [key] },
    ]);
});

it("reads a verdict's letter by the sheet's own order", async () => {
  expect((await readRow(["判断", "题", "错", "对", null, "A"])).ready).toMatchObject([
    { options: ["正确", "错误"], key: [1] },
  ]);
});

it.each(["A.甲\nB.乙", "A、甲 B、乙", "甲|乙", "（A）甲\n（B）乙"])(
  "reads options that share a cell: %j",
  async (options) => {
    expect((await readRow(["题", options, "b"], ["题目", "选项", "正确答案"])).ready).toMatchObject([
      { kind: "single", options: ["甲", "乙"], key: [1] },
    ]);
  },
);

it("drops the labels when an option without one is added after them", async () => {
  expect((await readRow([null, "题", "A. 甲", "B. 乙", "丙", "C"])).ready).toMatchObject([
    { options: ["甲", "乙", "丙"], key: [2] },
  ]);
});

it("keeps an option that only looks labelled, and takes an answer in the option's words", async () => {
  expect((await readRow([null, "题", "A、B 两家", "都不是", null, "都不是"])).ready).toMatchObject([
    { options: ["A、B 两家", "都不是"], key: [1] },
  ]);
});

it.each([
  [["填空", "题", "甲", "乙", null, "A"], "题型", "question.unknownKind"],
  [["单选", null, "甲", "乙", null, "A"], "题干", "question.stemMissing"],
  [["单选", "题", "甲", null, "丙", "A"], "选项B", "question.blankOption"],
  [["单选", "题", "甲", null, null, "A"], "选项B", "question.tooFewOptions"],
  [["单选", "题", "甲", "乙", "甲", "A"], "选项C", "question.repeatedOption"],
  [["单选", "题", "B.甲", "A.乙", null, "A"], "选项A", "question.mislabelledOption"],
  [["单选", "题", "甲", "乙".repeat(301), null, "A"], "选项B", "form.tooLong"],
  [["单选", "题", "甲", "乙", null, "AB"], "答案", "question.oneAnswerOnly"],
  [["单选", "题", "甲", "乙", null, "C"], "答案", "question.noSuchOption"],
  [["单选", "题", "2", "1", null, 1], "答案", "question.notLetters"],
  [["判断", "题", null, null, null, "A"], "答案", "question.notTrueOrFalse"],
  [["判断", "题", "甲", "乙", null, "对"], "选项A", "question.needlessOptions"],
])("names the cell that is wrong in row %#", async (row, column, key) => {
  expect(await readRow(row)).toMatchObject({ ready: [], faults: [{ row: 2, column, what: { key } }] });
});

it("reads a tab for each kind, and names the tab that it did not use", async () => {
  const rows = [["题干", "A", "B", "答案"], ...Array(2).fill(["题", "甲", "乙", "A"])];
  expect(
    await read(
      { name: "说明", rows: [["请勿改动表头"]] },
      { name: "多选题", rows },
      { name: "判断题", rows: [["题库"], ["题干", "答案"], ["另一题", "对"]] },
    ),
  ).toMatchObject({
    ready: [{ kind: "multiple" }, { kind: "trueOrFalse", sheet: "判断题", row: 3 }],
    faults: [{ sheet: "多选题", row: 3, what: { key: "question.repeatedRow" } }],
    unusedSheets: ["说明"],
  });
});

it("finds the template's columns, and takes none of its guide for a question", async () => {
  await expect(async () =>
    readQuestions(await readGrids(readFileSync("public/templates/questions.xlsx")), []),
  ).rejects.toThrow("has no data");
  await expect(async () => await readRow(["题"], ["题干"])).rejects.toThrow("not found in the header: 答案");
});
