import { describe, expect, test } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { describeDocument, locate } from "#engine/index.ts";
import { blocksOf, tableOf } from "./documents.ts";

describe("locate", () => {
  const locationOf = (blocks) => locate(blocks, plainText(blocks).indexOf("此处"));

  test.each([
    ["第五条第（二）项", "第五条 条件如下：\n（一）甲项；\n（二）此处。"],
    ["第五条第（二）项", "第五条 条件如下:(一)甲项;(二)此处。"],
    ["第五条第（一）项第2目", "第五条 条件如下：\n（一）甲项：\n1.乙目；\n2.此处。"],
    ["第五条", "第五条 总体要求。\n第三条规定的事项在此处办理。"],
    ["二、（三）", "一、总则\n二、措施\n（三）此处。"],
    ["二、（一）", "一、总则。二、主要措施（一）此处。"],
    ["第二部分", "一、总则\n（一）甲项。\n二、措施\n此处。"],
    ["第3.2项", "3.评审\n3.1方法。\n3.2此处。"],
    ["附件2第1项", "第九条 施行。\n附件2\n1.此处。"],
    ["第2段", "第一句话。\n1.5万元在此处。"],
  ])("gives %s", (location, text) => {
    expect(locationOf(blocksOf(text))).toBe(location);
  });

  test("gives a cell's table and row, and resumes the numbering after it", () => {
    const table = (text) => tableOf([["项目"], [text]], 1);
    expect(locationOf([{ text: "第一条 见下表。" }, ...table("此处")])).toBe("表2第2行");
    expect(locationOf([{ text: "第一条 见下表。" }, ...table("（一）甲项。"), { text: "此处。" }])).toBe("第一条");
  });

  test("answers for an offset past the end, and for no text", () => {
    expect(locate(blocksOf("第一条 总则。"), 99)).toBe("第一条");
    expect(locate([], 0)).toBe("第1段");
  });
});

describe("describeDocument", () => {
  const describeText = (text) => describeDocument(blocksOf(text));

  test("finds all four parts of a notice", () => {
    const text =
      "云川市人民政府文件\n云政发[2024]12号\n关于印发《云川市停车场\n管理办法》的通知\n各区人民政府：\n现予印发。\n云川市人民政府办公室\n二〇二四年十二月二十一日";
    expect(describeText(text)).toEqual({
      title: "关于印发《云川市停车场管理办法》的通知",
      number: "云政发〔2024〕12号",
      issuer: "云川市人民政府办公室",
      date: "2024-12-21",
    });
  });

  test("finds them when the text runs on in one line", () => {
    expect(
      describeText("云川市商务局关于促进消费的意见 云商〔2023〕5号 各区商务局：为促进消费，提出如下意见。"),
    ).toEqual({ title: "云川市商务局关于促进消费的意见", number: "云商〔2023〕5号", issuer: "云川市商务局" });
  });

  test("takes nothing from a citation or a deadline", () => {
    expect(describeText("根据《关于促进消费的意见》（云商〔2023〕5号），请于2024年3月1日前报送。")).toEqual({});
  });

  test("refuses a date that does not exist", () => {
    expect(describeText("云川市商务局\n2024年2月30日").date).toBeUndefined();
  });
});
