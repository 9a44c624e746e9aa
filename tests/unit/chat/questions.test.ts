import { describe, expect, test } from "vitest";
import { splitMessage } from "#api/knowledge/chat/message.ts";
import { checkMessage } from "#api/knowledge/chat/practice.ts";
import { judgeProposal } from "#api/knowledge/chat/proposal.ts";
import { readQuestion } from "#api/knowledge/chat/question.ts";
import { readingOf, readTyped } from "#api/knowledge/chat/reviewed-text.ts";
import { selectAll, selectAsked } from "#api/knowledge/chat/selection.ts";
import { notice } from "#contract/notices.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../../support/documents.ts";
import { SET_ASIDE, TUNED_ON } from "../../support/everyday-questions.ts";

describe("a message", () => {
  const LONG = Array(20).fill(LAWFUL).join("\n");

  test.each([
    "怎么改",
    "招标文件要求投标人具有本省业绩是否构成排斥外地企业。",
    "领导说奖励必须保留，给个替代方案。",
    "领导不同意。\n一、奖励要保留。\n二、金额可以少。",
    LOCAL_REWARD,
    LAWFUL.repeat(20),
  ])("that is short leaves the text under discussion in place: %s", (message) =>
    expect(splitMessage(message, { followsText: true })).toEqual({ question: message, text: "" }),
  );

  test.each([
    [LONG, { followsText: true }, LONG],
    [policyText(), { followsText: false }, policyText()],
    [LOCAL_REWARD, { followsText: true, asText: true }, LOCAL_REWARD],
    [`换一份文件：${LOCAL_REWARD}`, { followsText: true }, LOCAL_REWARD],
  ])("is a text if it is long, is the first draft, or is said to be: %#", (message, options, text) =>
    expect(splitMessage(message, options)).toEqual({ question: "", text }),
  );

  test("may be a text with a request above it, and is then reviewed whole", () => {
    const message = `请审查下面的条款：\n${LONG}`;
    expect(splitMessage(message)).toEqual({ question: "请审查下面的条款：", text: message });
  });

  test.each([
    "招标文件要求投标人具有本省业绩是否构成排斥外地企业。",
    "招标时可以要求投标人在本地设立分公司吗？",
    "我们想规定“投标人须为国有企业”，领导让我问问。",
    `${LAWFUL}${NAMED_SUPPLIER}`,
  ])("is checked, whatever it asks: %s", (message) =>
    expect(checkMessage("review", message, undefined).points).toMatchObject([{ number: 0 }]),
  );
});

describe("a proposed wording", () => {
  const FAIR = "建筑垃圾清运企业通过公开招标确定";
  const judge = (message, reading = readTyped("review", "措施", policyText())) =>
    judgeProposal("review", reading, message, [1, 2]);

  test.each([
    [`把第二条改成“${NAMED_SUPPLIER}”可以吗`, NAMED_SUPPLIER, 1],
    [`把第三条改成“${FAIR}”可以吗`, FAIR, 0],
    [`第三条这样写行吗：${FAIR}`, FAIR, 0],
    [`第2处调整为${FAIR}，行不行？`, FAIR, 0],
    [`第三条用“${FAIR}”代替怎么样`, FAIR, 0],
    [`第三条改成“${FAIR}”，第二条改成“${LOCAL_REWARD}”`, expect.any(String), 1],
    ["第一条的100万元改成50万元行不行", LOCAL_REWARD.replace("100", "50"), 1],
    ["把“城建发展”换成“环卫集团”呢", NAMED_SUPPLIER.replace("城建发展", "环卫集团"), 1],
    ["删掉“一次性”可以吗", LOCAL_REWARD.replace("一次性", ""), 1],
    [`第二条后面加一句“${NAMED_SUPPLIER}”`, expect.stringContaining("绩效评价，全市"), 1],
  ])("is judged as it would stand: %s", (message, passage, count) => {
    const { remarks, ...verdict } = judge(message);
    expect(verdict).toMatchObject({ passage, points: { length: count } });
    expect(remarks[0].key).toBe(count ? "chat.proposalMarked" : "chat.proposalUnmarked");
  });

  test("is not blamed for the words that it replaces", () =>
    expect(judgeProposal("review", undefined, `把“${NAMED_SUPPLIER}”改成“${FAIR}”可以吗`, []).points).toEqual([]));

  test.each(["第三条改成什么好", "第一条改成50万元行吗", "第三条是否违反“统一大市场”的要求"])(
    "is not found in %s",
    (message) => expect(judge(message)).toBeUndefined(),
  );
});

describe("a follow-up", () => {
  const ask = (question, shown = [[1, 2]], text = policyText()) =>
    selectAsked("review", readTyped("review", "措施", text), readQuestion(question, { followsText: true }), shown);
  const places = (...asked) => ask(...asked)?.points.map(({ location }) => location);

  test.each([
    "第三条为什么有问题",
    "第3条怎么改？",
    "本办法第三条呢",
    "第二个问题",
    "Why is point 2 a problem?",
    "article 3?",
    "建筑垃圾那条",
  ])("finds the clause in %s", (question) => expect(places(question)).toEqual(["第三条"]));

  test("finds an item, and a part that is called an article", () => {
    const text = `一、总则\n${LAWFUL}\n二、措施\n（一）${LOCAL_REWARD}\n（二）${NAMED_SUPPLIER}`;
    expect(places("第二条", [[]], text)).toEqual(["二、（一）", "二、（二）"]);
    expect(places("第二部分第2项", [[]], text)).toEqual(["二、（二）"]);
  });

  test("with no subject is about what was shown last", () => {
    expect(places("怎么改")).toEqual(["第一条", "第三条"]);
    expect(places("怎么改", [[1, 2], [2]])).toEqual(["第三条"]);
    expect(places("还有哪些问题", [[1], [1]])).toEqual(["第三条"]);
  });

  test.each(["这份文件合规吗", "这份文件能出台吗"])("about the whole text hides no finding: %s", (question) =>
    expect(places(question, [[1, 2], [2]])).toEqual(["第一条", "第三条"]),
  );

  test("tells a clause that no rule questions from one that is not there", () => {
    expect(ask("第二条有问题吗")).toMatchObject({ remarks: [{ key: "chat.placeUnmarked" }], passage: LAWFUL });
    expect(ask("第三十条有问题吗")).toMatchObject({ remarks: [{ key: "chat.placeMissing" }], points: [] });
  });

  test.each(["实施办法第三条是什么", "《公平竞争审查条例》第1条", "特许经营期限", "哪些文件需要审查"])(
    "leaves %s to the library",
    (question) => expect(ask(question)).toBeUndefined(),
  );
});

test.each([
  ["例外规定有哪些", "条件一"],
  ["什么是公平竞争审查？", "看内容"],
  ["哪些文件需要审查", "看内容"],
  ["会议纪要要审查吗", "看内容"],
  ["联合发文由谁来审", "以谁的名义"],
  ["公平竞争审查的流程", "听谁的意见"],
  ["什么时候审查", "什么时候审"],
  ["不审查有什么后果", "出台以后"],
  ["审查标准有哪些", "审查标准四"],
  ["请帮我审查", undefined],
  ["食堂几点开饭", undefined],
])("the course is asked for by %s: %s", (question, heading) => {
  const { passages } = readQuestion(question, { followsText: false });
  expect(passages).toEqual(heading ? expect.arrayContaining([expect.stringContaining(heading)]) : []);
});

test("everyday questions find their passages", () => {
  const isMissed = ([question, wanted]) =>
    !readQuestion(question, { followsText: false }).passages.some((title) => wanted.test(title));
  expect(TUNED_ON.filter(isMissed)).toEqual([]);
  expect(SET_ASIDE.filter(isMissed)).toEqual([]);
});

test.each(["review", "efficiency"])("only a whole text with nothing to verify has nothing in it: %s", (kind) => {
  const keysOf = (reading, mayClear = true) => selectAll(kind, reading, { mayClear }).remarks.map(({ key }) => key);
  const reading = readTyped(kind, "措施", LAWFUL);
  expect(keysOf(reading)).toEqual([expect.stringMatching(/None$/)]);
  expect(keysOf(reading, false)).toEqual(["chat.textUnmarked"]);
  expect(keysOf({ ...reading, gaps: [notice("gap.lostCharacters", { count: 1 })] })).toEqual([]);
  const findings = [{ start: 0, end: 9, quote: LAWFUL, standard: "measures-19-1", risk: "low", source: "check" }];
  const withCheck = readingOf(kind, { ...reading, blocks: [{ text: LAWFUL }], checks: [], findings });
  expect(keysOf(withCheck)).toEqual(["chat.toVerify"]);
});
