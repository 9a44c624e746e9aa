import { describe, expect, it } from "vitest";
import { splitStatute } from "#api/common/statutes/articles.ts";
import { titleKeyOf } from "#api/common/statutes/citations.ts";
import { headingOf } from "#api/common/statutes/heading.ts";

const split = (...lines) => splitStatute(lines).articles;

describe("splitting a statute", () => {
  it("tells paragraphs, items and chapters apart, whatever the brackets and spaces", () => {
    const articles = split(
      ...["某办法", "目录", "第一章 总则", "第二章 附则", "第一章　总　则", "第一节 通则"],
      ...["第 一 条　材料包括：", "(一)申请书；", "（二） 清单。", "前款材料各一份。"],
      ...["第二章 附则", "第二条本办法即日施行。", "附件", "第一条 示范合同"],
    );
    expect(articles).toMatchObject([
      {
        number: 1,
        label: "第一条",
        chapter: "第一章　总则",
        provisions: [
          { text: "材料包括：" },
          { text: "(一)申请书；", item: 1 },
          { text: "（二） 清单。", item: 2 },
          { text: "前款材料各一份。" },
        ],
      },
      { number: 2, label: "第二条", chapter: "第二章　附则", provisions: [{ text: "本办法即日施行。" }] },
    ]);
  });

  it("makes 第一条之一 an article of its own, unless it is only cited", () => {
    const articles = split("第一条 甲。", "第一条之一 乙。", "第一条之一规定的情形除外。", "第二条 丙。");
    expect(articles.map(({ label, insertion, provisions }) => [label, insertion, provisions.length])).toEqual([
      ["第一条", 0, 1],
      ["第一条之一", 1, 2],
      ["第二条", 0, 1],
    ]);
  });

  it("opens no article at a citation, and mends a line that was wrapped", () => {
    const [first, second] = split(
      ...["第一条 申请人提交的材料不齐全的，受理机关应当依照本办法", "第二条规定一次告知。"],
      "第二条 规定期限为五日。",
    );
    expect(first.provisions).toEqual([
      { text: "申请人提交的材料不齐全的，受理机关应当依照本办法第二条规定一次告知。" },
    ]);
    expect(second.provisions).toEqual([{ text: "规定期限为五日。" }]);
  });

  it("counts past a hundred", () => {
    const lines = Array.from({ length: 100 }, (_, index) => `第${index + 1}条 甲。`);
    expect(split(...lines, "第一百零一条 乙。").at(-1).number).toBe(101);
  });

  it("takes the sections of a notice for its articles", () => {
    const articles = split("某通知", "一、清理做法", "重点是：", "（一）甲；", "二、加强监督");
    expect(articles.map(({ label, provisions }) => [label, provisions.length])).toEqual([
      ["一、", 3],
      ["二、", 1],
    ]);
  });

  it.each([
    [["第一条 甲。", "第三条 丙。"], "“第三条” stands where article 2 should be"],
    [["第一条 甲。", "第一条 另一部。"], "“第一条” stands where article 2 should be"],
    [["只是一段话。"], "No article"],
  ])("refuses %j", (lines, cause) => {
    expect(() => split(...lines)).toThrow(cause);
  });
});

describe("a statute's heading", () => {
  it.each([
    [["某某管理条例", "实施办法"], { title: "某某管理条例实施办法" }],
    [["某某条例", "（征求意见稿）"], { title: "某某条例（征求意见稿）" }],
    [["某某条例", "某某条例", "某政发[2024]7号"], { title: "某某条例", number: "某政发〔2024〕7号" }],
    [
      ["某省人民政府令", "第12号", "《某某办法》已经通过，现予公布。", "2024年6月6日", "某某办法"],
      { title: "某某办法", number: "某省人民政府令第12号" },
    ],
    [["某某法", "(2020年1月2日某总局令第3号公布)"], { title: "某某法", number: "某总局令第3号" }],
  ])("is told from %j", (lines, heading) => {
    expect(headingOf(lines)).toEqual(heading);
  });

  it("names the same text with or without the state and the revision, but not a draft of it", () => {
    expect(titleKeyOf("中华人民共和国某某法（2022修正）")).toBe(titleKeyOf("《某某法》"));
    expect(titleKeyOf("某某法（征求意见稿）")).not.toBe(titleKeyOf("某某法"));
  });
});
