import { describe, expect, test } from "vitest";
import { splitMessage } from "#api/chat/message.ts";
import { readQuestion } from "#api/chat/question.ts";
import { readTyped } from "#api/chat/reading.ts";
import { selectAll, selectAsked } from "#api/chat/selection.ts";
import { notice } from "#contract/notices/index.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../../support/documents.ts";

describe("a message", () => {
  test.each([
    "招标时能要求本地业绩吗",
    "财政奖补",
    "怎么改",
    "我觉得第五条有上位法依据，不该提示。",
    "Why is article 3 flagged?",
    "外地企业的保证金多收一倍，这样合不合规",
    "外地企业的保证金多收一倍，是否合法。",
  ])("is a question: %s", (message) =>
    expect(splitMessage(message, { followsText: true })).toEqual({ question: message, text: "" }),
  );

  test.each([
    LOCAL_REWARD,
    policyText(),
    "我市企业优先中标，外地企业不得参加。",
    "第五条 任何单位不得以任何理由拒绝检查。",
  ])("is a text: %s", (message) =>
    expect(splitMessage(message, { followsText: true })).toEqual({ question: "", text: message }),
  );

  test("may be a text with a request above it, and is then reviewed whole", () => {
    const message = `请审查下面的条款：\n${LOCAL_REWARD}`;
    expect(splitMessage(message, { followsText: false })).toEqual({ question: "请审查下面的条款：", text: message });
  });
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
    expect(ask("第二条有问题吗")).toMatchObject({ remarks: [{ key: "chat.placeUnmarked" }], unmarked: [{}] });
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
  ["招标文件的审查标准对保证金怎么规定", undefined],
])("the course is asked for by %s: %s", (question, heading) => {
  const { passages } = readQuestion(question, { followsText: false });
  expect(passages).toEqual(heading ? expect.arrayContaining([expect.stringContaining(heading)]) : []);
});

test.each(["review", "efficiency"])("a partly read text is never said to have nothing in it: %s", (kind) => {
  const reading = readTyped(kind, "措施", LAWFUL);
  expect(selectAll(kind, reading).remarks).toMatchObject([{ key: expect.stringMatching(/None$/) }]);
  expect(selectAll(kind, { ...reading, gaps: [notice("gap.lostCharacters", { count: 1 })] }).remarks).toEqual([]);
});
