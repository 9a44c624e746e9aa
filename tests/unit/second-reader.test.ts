import { expect, it } from "vitest";
import { openReader, withoutRepeats } from "#api/review/model-prompts/index.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { parseSettings } from "#contract/settings.ts";
import { reviewText } from "#engine/index.ts";
import { createLog } from "#platform/log.ts";
import { createModel } from "#platform/model/index.ts";
import { useModelServer } from "../support/model-server.ts";
import { attentive, claim, materialOf, SUBTLE, saying } from "../support/second-reader.ts";

const server = useModelServer();
server.otherwise = attentive;

const LAWFUL = "市财政局负责资金保障，并于每年三月底前完成上一年度的绩效评价。";
const REWARD = "对从市外迁入并在本市注册纳税的企业，给予一次性落户奖励100万元。";
const articles = (count: number) => Array.from({ length: count }, (_, index) => `第${index + 1}条 ${LAWFUL}`);

async function read(lines: (string | object)[], { size = "500", kind = "policy" } = {}) {
  const blocks = lines.map((text) => (typeof text === "string" ? { text } : text));
  const settings = parseSettings({ ...server.env, LLM_SEGMENT_CHARACTERS: size });
  const { findings: engineFindings } = reviewText(blocks, { kind });
  const quiet = createLog(() => {});
  const reading = await openReader(createModel(settings, quiet), { blocks, kind, engineFindings }).read();
  return { ...reading, engineFindings, source: plainText(blocks), sent: server.requests.map(materialOf) };
}

it("finds a violation in the last paragraph of 200,000 characters, having sent each character once", async () => {
  const { findings, gaps, source, sent } = await read([...articles(5400), `第5401条 ${SUBTLE}`], { size: "4000" });
  expect(source.length).toBeGreaterThan(200_000);
  expect(sent.map(({ text }) => text).join("")).toBe(source);
  expect(sent.filter(({ text }) => text.length > 4000 || !/^第\d+条/.test(text))).toEqual([]);
  expect(findings).toMatchObject([{ quote: SUBTLE, start: source.length - SUBTLE.length, end: source.length }]);
  expect(gaps).toEqual([]);
});

it("cuts a paragraph with no punctuation, but never a character", async () => {
  const { sent, source } = await read([`文${"𠮷".repeat(900)}`]);
  expect(sent.map(({ text }) => text).join("")).toBe(source);
  expect(sent.filter(({ text }) => text.length > 500 || !text.isWellFormed())).toEqual([]);
});

it("gives a later segment the title and the stem of its list", async () => {
  const items = Array.from({ length: 40 }, (_, index) => `${index + 1}. ${LAWFUL}`);
  const { sent } = await read(["某办法", "第一章 行为规范", "第一条 杭州市各单位不得有下列行为：", ...items]);
  expect(sent.at(-1)).toMatchObject({ title: "某办法", above: ["行为规范", "杭州市各单位不得有下列行为："] });
  expect(sent.at(-2).text.endsWith(sent.at(-1).before)).toBe(true);
});

it("keeps a table's rows whole, under their head", async () => {
  const rows = [["项目", "评分标准"], ...Array.from({ length: 30 }, () => ["业绩", LAWFUL])];
  const cells = rows.flatMap((texts, row) => texts.map((text, column) => ({ text, cell: { table: 0, row, column } })));
  const { sent } = await read(cells);
  expect(sent.at(-1).above).toContain("项目\t评分标准");
  expect(sent.at(-1).text).toMatch(/^业绩\t/);
});

it("supplies the standards of the document's kind, and the engine's findings in the segment", async () => {
  const { sent, engineFindings } = await read([...articles(20), `第21条 ${REWARD}`]);
  expect(sent.map(({ flagged }) => flagged)).toEqual([
    [],
    [{ number: 1, quote: REWARD, standard: engineFindings[0].standard }],
  ]);
  expect(server.requests[0].prompt).toContain("measures-9-1 ");
  await read([LAWFUL], { kind: "procurement" });
  expect(server.requests.at(-1).prompt).not.toContain("measures-9-1 ");
});

it("adds a finding only if its quote is in the text and its standard exists, and shows the others", async () => {
  const claims = [
    claim("外地企业一律不得参与本市任何项目。"),
    claim(SUBTLE, { standard: "measures-99-1" }),
    claim("市财政局 负责资金保障,并于每年三月底前", { risk: "很高", reason: "理\u0000由\n\ud800" }),
  ];
  server.replies.push(saying(claims, [{ number: 7, reason: "没有这一条" }]));
  expect(await read([`第一条 ${SUBTLE}`, `第二条 ${LAWFUL}`])).toMatchObject({
    findings: [
      {
        quote: "市财政局负责资金保障，并于每年三月底前",
        location: "第二条",
        risk: "medium",
        reason: "（大模型提出）理 由",
      },
    ],
    doubts: [],
    isWhole: true,
    discarded: 2,
    gaps: [
      { key: "reading.quoteUnplaced", params: { quote: claims[0].quote, to: "第二条", reason: claims[0].reason } },
      { key: "reading.standardUnplaced", params: { quote: SUBTLE, location: "第一条", standard: "measures-99-1" } },
    ],
  });
});

it.each([
  ["Measures-15-1 不允许外地经营者参与", "measures-15-1"],
  ["measures_15_2", "measures-15-2"],
  ["《公平竞争审查条例实施办法》第十五条第（一）项", "measures-15-1"],
  ["违反实施办法第15条第2项", "measures-15-2"],
  ["《办法》第十九条第一款(三)", "measures-19-3"],
  ["《公平竞争审查条例》第十条第二项", "regulation-10-2"],
  ["《实施办法》第十一条", "measures-11-5"],
  ["明示或暗示交易对象应为特定经营者", "measures-11-1"],
  ["条例第三十二条第（三）项", "bidding-32-3", "tender"],
  ["《中华人民共和国政府采购法实施条例》第二十条第四项", "procurement-20-4", "procurement"],
  ["财政部令第87号第十七条", "order87-17-a", "procurement"],
  ["《反垄断法》第十五条第一项", undefined],
  ["实施办法第十五条第九十项", undefined],
  ["", undefined],
])("takes the standard %j to be %s", async (standard, id, kind = "policy") => {
  server.replies.push(saying([claim(SUBTLE, { standard })]));
  const { findings, gaps } = await read([SUBTLE], { kind });
  expect([findings[0]?.standard, gaps.length]).toEqual([id, id ? 0 : 1]);
});

it.each([`“${SUBTLE}”`, "口头通知", "申报材料由市商务局受理……另行口头通知", SUBTLE.replace("另行", "将另行")])(
  "finds the clause that is quoted as %s",
  async (quote) => {
    server.replies.push(saying([claim(quote)]));
    expect(await read([LAWFUL, SUBTLE])).toMatchObject({ findings: [{ quote: SUBTLE }], gaps: [] });
  },
);

it("adds nothing that the engine or the model has said already", async () => {
  const [{ standard }] = reviewText([{ text: REWARD }]).findings;
  server.replies.push(saying([claim(REWARD.slice(3), { standard }), claim(SUBTLE), claim(SUBTLE)]));
  const { findings, engineFindings } = await read([REWARD, SUBTLE]);
  expect(withoutRepeats(findings, engineFindings).map(({ quote }) => quote)).toEqual([SUBTLE]);
});

it.each([
  ["model.empty", ["", ""]],
  ["model.cutOff", [{ pieces: ['{"findings":[]}'], finish: "length" }]],
  ["model.unproven", Array(2).fill({ pieces: [saying()], sees: (prompt) => prompt.slice(-2000) })],
  ["model.malformed", ["未发现问题。", "{}"]],
  ["model.malformed", ['{"findings":["第十五条"]}', '{"findings":null}']],
])("names the passage that it did not read, after %s", async (key, replies) => {
  server.replies.push(attentive, ...replies);
  const { gaps, findings, sent } = await read([...articles(35), SUBTLE]);
  const [from, ...others] = sent[1].text.match(/第\d+条/g);
  expect(gaps).toMatchObject([{ key: "reading.unread", params: { from, to: others.at(-1) } }, { key }]);
  expect(findings).toHaveLength(1);
});

it("stops asking a server that keeps failing", async () => {
  server.replies.push({ status: 401 }, { status: 401 });
  const { gaps, sent } = await read(articles(100));
  expect(gaps.map(({ key }) => key)).toEqual(["reading.nothingRead", "model.denied"]);
  expect(sent).toHaveLength(2);
});
