import { describe, expect, test } from "vitest";
import { reviewText } from "#engine/index.ts";
import { RULES } from "#engine/rules/index.ts";
import { blocksOf, POLICY } from "./documents.ts";

const findings = (text, kind = "policy") => reviewText(blocksOf(text), { kind }).findings;
const verdicts = (text, kind) => findings(text, kind).map(({ source, standard, risk }) => [source, standard, risk]);

const TAX_BREAK = "对入驻园区的企业，前三年免征房产税。";
const LOCAL_ONLY = "对在本区注册并纳税的软件企业给予50万元奖励";

describe("a stock phrase", () => {
  const examples = RULES.map(({ standards, unlawful }) => [unlawful[0], Object.keys(standards)[0]]).filter(([text]) =>
    /^[\u4e00-\u9fff]{2}[^。]*。$/.test(text),
  );

  test.each([
    "根据国家有关规定，",
    "按照国家有关规定",
    "依据相关法律法规和上级文件精神，",
    "为贯彻落实国家关于促进产业发展的有关政策，",
    "根据《云川市招商引资条例》第五条的规定，",
    "按照财政部、税务总局有关规定，",
    "根据《产业扶持资金管理办法》（财建〔2020〕9号），",
    "经国务院批准，",
    "经市政府常务会议研究同意，",
    "坚持公开、公平、公正的原则，",
    "在公平竞争的前提下，",
    "除法律法规另有规定外，",
  ])("%s changes no verdict", (phrase) => {
    expect(examples.length).toBeGreaterThan(50);
    for (const [text, kind] of examples) expect(verdicts(phrase + text, kind), text).toEqual(verdicts(text, kind));
  });

  test.each([
    "对入驻园区的企业，按照国家有关规定免征房产税。",
    "为保障群众就业，对迁入本区的给予100万元奖励。",
    `${LOCAL_ONLY}，对各类企业一视同仁。`,
    `${LOCAL_ONLY}，对结果有异议的可以向区商务局投诉。`,
    `原有规定一律废止，${LOCAL_ONLY}。`,
    `不得设置不合理条件，${LOCAL_ONLY}。`,
    "在《中华人民共和国企业所得税法》规定之外，对入驻园区的企业免征房产税。",
  ])("does not clear %s", (text) => {
    expect(findings(text)).toMatchObject([{ source: "rule" }]);
  });
});

describe("a named national basis", () => {
  test.each([
    "《中华人民共和国企业所得税法》",
    "《城市房地产开发经营管理条例》",
    "《国务院关于支持老工业基地振兴的意见》",
  ])("%s makes the clause a question about it", (title) => {
    expect(findings(`依照${title}，${TAX_BREAK}`)).toMatchObject([
      { source: "check", risk: "low", standard: "measures-18-1", reason: expect.stringContaining(`请核实${title}`) },
    ]);
  });

  test("is asked about once, with the other places named", () => {
    const article = (number) => `第${number}条 依照《中华人民共和国企业所得税法》，${TAX_BREAK}`;
    expect(findings(["一", "二", "三"].map(article).join("\n"))).toMatchObject([
      { location: "第一条", reason: expect.stringContaining("另有2处，见第二条；第三条") },
    ]);
  });

  test("does not excuse what no law can", () => {
    const text = "依照《中华人民共和国公司法》，获奖企业须承诺十年内不迁出本区。";
    expect(verdicts(text)).toEqual([["rule", "measures-13-3", "high"]]);
  });
});

test.each([
  ["equal treatment", `${LOCAL_ONLY}，本地和外地企业适用同一标准。`],
  ["competition", "经公开招标，全县建筑垃圾统一交由甲公司清运。"],
])("a claim of %s beside a plain breach is a question", (_, text) => {
  expect(findings(text)).toMatchObject([{ source: "check", risk: "low" }]);
});

test("a clause gets the same verdict alone and in a long document", () => {
  const filler = Array.from({ length: 300 }, (_, index) => `第${index + 8}条 各单位应当做好档案管理工作。`).join("\n");
  for (const text of RULES.filter(({ standards }) => standards.policy)
    .map(({ unlawful }) => unlawful.at(-1))
    .slice(0, 12)) {
    const inside = findings(`${POLICY}\n${filler}\n第四百条 ${text}`).filter(({ location }) =>
      location.startsWith("第四百条"),
    );
    expect(inside.map(({ source, standard, risk }) => [source, standard, risk])).toEqual(verdicts(text));
  }
});
