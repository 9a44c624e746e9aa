import { describe, expect, test } from "vitest";
import { offendingWords } from "#engine/excerpt.ts";
import { reviewText } from "#engine/index.ts";
import { clausesOf } from "#engine/structure/clauses.ts";
import { blocksOf, tableOf } from "./documents.ts";

const SCORING = [
  ["序号", "评分因素", "分值", "评分方式", "评分标准"],
  ["1", "软件著作权", "5", "专家评分", "具有智慧食堂类软件著作权的得5分。本项最高得5分，须附证书复印件。"],
  ["2", "服务方案", "9", "专家评分", "评审为优的得9分。评审为良的得6分。须加盖公章，装订成册。样品较完整的得2分。"],
];
const GOODS = [
  ["序号", "名称", "品牌", "技术参数"],
  ["1", "台式计算机", "联想", "内存不少于16GB，须提供第三方检测报告。"],
  ["2", "打印机", "不限", "每分钟不少于30页，须提供第三方检测报告。"],
];
const TENDER = [
  ...blocksOf(`某中学教学设备采购项目招标文件
第一章 招标公告
一、申请人的资格要求
1.供应商须在本市设有分公司。
第二章 评标办法`),
  ...tableOf(SCORING, 0).map((block) => ({ ...block, page: 7 })),
  ...blocksOf("第三章 采购需求\n一、技术要求"),
  ...tableOf(GOODS, 1),
  ...blocksOf(`二、商务要求
质保期为三年。
第四章 合同条款及格式
一、技术要求
安装调试的一切费用均由乙方承担。
第五章 投标文件格式
品牌：某某（请如实申报）`),
];

test("each clause knows the part of the tender that it stands in", () => {
  const partOf = (words) => clausesOf(TENDER).find(({ text }) => text.includes(words)).part;
  expect(["分公司", "著作权的", "16GB", "质保期", "一切费用", "如实申报"].map(partOf)).toEqual([
    "qualifications",
    "scoring",
    "specifications",
    "commercial",
    "contract",
    "forms",
  ]);
});

describe("a tender's findings", () => {
  const findings = reviewText(TENDER).findings.filter(({ rule }) => rule && !rule.startsWith("figure"));
  const of = (id) => findings.filter(({ rule }) => rule === id);

  test("are placed by chapter, scoring item or row, and page", () => {
    expect(
      ["local-presence", "intellectual-property", "bare-brand"].flatMap(of).map(({ location }) => location),
    ).toEqual([
      "第一章 招标公告 一、申请人的资格要求 第1项",
      "第二章 评标办法 评分项“软件著作权”（第7页）",
      "第三章 采购需求 一、技术要求 表格中“台式计算机”一行",
    ]);
  });

  test("spare a harmless sentence in a flagged row, the contract's costs and a bid form", () => {
    expect(findings.map(({ quote }) => quote).join()).not.toMatch(/最高得5分|一切费用|如实申报/);
  });

  test("quote a short cell with the cell before it", () => {
    expect(of("bare-brand")).toMatchObject([{ quote: "台式计算机\n联想" }]);
  });

  test("report one item's grades once, and like lines as one question", () => {
    expect(of("vague-grades")).toHaveLength(1);
    expect(of("test-reports")).toMatchObject([
      { source: "check", risk: "low", reason: expect.stringMatching(/另有1处.*打印机/) },
    ]);
  });
});

test("a promise to set up after winning is never high risk", () => {
  for (const text of ["中标人须在合同签订后30日内在本市设立分公司。", "供应商承诺中标后在本区设立服务网点的，得3分。"])
    expect(reviewText(blocksOf(text), { kind: "procurement" }).findings).toMatchObject([{ risk: "medium" }]);
});

test("a criterion is read though its stem says that something else scores nothing", () => {
  const text = "负责人须为自有员工，否则不得分，在此基础上：\n1.具有事业单位委托的审计项目经验的，得5分。";
  expect(reviewText(blocksOf(text), { kind: "procurement" }).findings).toMatchObject([
    { rule: "sector-record", rewrite: "具有审计项目经验的，得5分。" },
  ]);
});

test("a finding in an annex names it", () => {
  const blocks = [
    ...blocksOf("第一条 总则。"),
    { text: "第二条 企业须承诺十年内不迁出本区。", annex: "申报须知.docx" },
  ];
  expect(reviewText(blocks).findings).toMatchObject([{ location: "附件“申报须知.docx”第二条" }]);
});

test.each([
  ["总则，在本区注册（含分公司，下同）的企业，给予奖励。", "本区", "在本区注册（含分公司，下同）的企业"],
  [
    `在本区注册${"并".repeat(18)}（含分公司和办事处）${"且".repeat(40)}纳税`,
    "在本区",
    `在本区注册${"并".repeat(18)}（含分公司和办事处）……${"且".repeat(23)}纳税`,
  ],
])("a reason's quote is never cut inside a bracket", (text, words, expected) => {
  const from = text.indexOf(words);
  expect(offendingWords(text, { from, to: from + words.length })).toBe(expected);
});
