import { describe, expect, test } from "vitest";
import { plainText } from "#contract/common/structured-text.ts";
import { describeDocument, reviewText, standardsFor } from "#engine/index.ts";
import { chineseNumeral, readNumeral } from "#engine/text/numerals.ts";

/** A line with | in it is a row of a real table, in which an empty cell lies under a merged one. */
function blocksOf(text) {
  let table = 0;
  return text.split("\n").flatMap((line, row, lines) => {
    if (!line.includes("|")) return [{ text: line }];
    if (!lines[row - 1]?.includes("|")) table++;
    const first = lines.findLastIndex((each, at) => at < row && !each.includes("|")) + 1;
    return line
      .split("|")
      .flatMap((cell, column) =>
        cell.split("¶").map((words) => ({ text: words, cell: { table, row: row - first, column } })),
      )
      .filter((block) => block.text);
  });
}

const GOODS =
  "青川县中学课桌椅采购项目\n公开招标文件\n采购人：青川县教育局\n项目类别：货物\n本项目依据政府采购法组织。";
const BUDGETED = `${GOODS}\n预算金额：100万元`;
const SERVICES = GOODS.replace("货物", "服务");
const CONSULTATION = SERVICES.replace("公开招标", "竞争性磋商");
const NEGOTIATION = GOODS.replace("公开招标", "竞争性谈判");
const INQUIRY = GOODS.replace("公开招标文件", "询价通知书");
const WORKS = "青川县滨河路改造工程\n施工招标文件\n招标人：青川县住房和城乡建设局\n合同估算价：3000万元";

function review(head, lines, options) {
  const blocks = blocksOf(`${head}\n${lines}`);
  return { ...reviewText(blocks, options), blocks };
}

const checkOf = ({ tender }, id) => tender.checklist.find(({ check }) => check === id);

const TABLE = "第四章 评标办法\n序号|评分因素|分值|评分标准";
const offer = (range) => `三、获取招标文件\n时间：${range}，每天上午9:00至12:00。`;

const CASES = {
  "bid-period": [
    [
      "failed",
      GOODS,
      `${offer("2026年3月2日至2026年3月9日")}\n四、提交投标文件截止时间、开标时间和地点\n2026年3月21日9点30分（北京时间）`,
    ],
    ["passed", GOODS, `${offer("2026年3月2日至3月9日")}\n投标截止时间：2026-3-22 9:30`],
    ["failed", GOODS, "招标文件发出时间：二〇二六年三月二日\n投标截止时间及开标时间：二〇二六年三月十六日上午九时"],
    ["failed", GOODS, "1|招标文件获取时间|2026.03.02-2026.03.09\n2|投标文件递交截止时间|2026/03/12 09:00"],
    ["failed", GOODS, "潜在投标人应于2026年3月2日起至2026年3月9日下载招标文件，并于2026年3月17日9时前递交投标文件。"],
    ["failed", GOODS, "自招标文件发出之日起至投标截止之日止为15日。"],
    ["failed", GOODS, "招标文件获取时间 2026 年 3 月 2 日至 2026 年 3 月 9 日\n投标截止时间 2026 年 3 月 12 日 9:00"],
    ["not-found", GOODS, "自招标文件发出之日起至投标截止之日止，不得少于20日。"],
    ["not-found", GOODS, `${offer("2026年3月2日至3月9日")}\n投标截止时间：2026年3月12日\n投标截止时间：2026年3月25日`],
    [
      "not-found",
      GOODS,
      `${offer("2026年3月2日至3月9日")}\n保证金递交截止时间：2026年3月12日\n业绩自2023年1月1日至投标截止时间。`,
    ],
    [
      "passed",
      CONSULTATION,
      "三、获取采购文件\n时间：2026年3月2日至2026年3月9日\n四、响应文件提交\n截止时间：2026年3月13日14点00分",
    ],
    ["failed", CONSULTATION, "磋商文件发售时间：2026年3月2日至2026年3月9日\n首次响应文件递交截止时间为2026年3月10日。"],
    ["failed", NEGOTIATION, "谈判文件获取时间：2026年9月30日至2026年10月8日\n响应文件提交截止时间：2026年10月9日"],
    ["passed", INQUIRY, "询价通知书获取时间：2026年3月2日至2026年3月4日\n报价截止时间：2026年3月5日"],
    [
      "failed",
      WORKS,
      "4.1 凡有意参加投标者，请于2026年3月2日9时至2026年3月8日17时，登录交易平台下载招标文件。\n5.1 投标文件递交的截止时间（投标截止时间，下同）为2026年3月18日9时30分。",
    ],
    [
      "not-applicable",
      WORKS,
      "本项目不属于依法必须招标的项目。\n招标文件发出时间：2026年3月2日\n投标截止时间：2026年3月12日",
    ],
  ],
  "offer-period": [
    ["failed", GOODS, offer("2026年3月5日至2026年3月10日")],
    ["passed", GOODS, offer("2026年3月2日至9日")],
    ["failed", GOODS, offer("2026年9月30日至2026年10月9日")],
    ["not-found", GOODS, offer("2026年3月2日至2026年3月6日")],
    ["not-found", GOODS, offer("2031年9月28日至2031年10月9日")],
    ["passed", GOODS, offer("2031年11月3日至2031年11月10日")],
    ["failed", GOODS, offer("2031年1月6日至2031年1月8日")],
    ["failed", GOODS, "招标文件的提供期限为3个工作日。"],
    ["passed", WORKS, "招标文件发售时间：2026年3月5日至2026年3月10日"],
    ["failed", WORKS, "招标文件发售期为三日。"],
    ["not-applicable", NEGOTIATION, offer("2026年3月2日至2026年3月4日")],
  ],
  "bid-deposit": [
    ["failed", BUDGETED, "投标保证金：人民币伍万元整（¥50,000.00元）。"],
    ["passed", BUDGETED, "投标保证金金额为2万元。"],
    ["failed", BUDGETED, "投标保证金为20001元。"],
    ["failed", BUDGETED, "投标人须缴纳人民币3万元作为投标保证金。"],
    ["failed", BUDGETED, "投标人应在投标截止时间前交纳投标保证金人民币叁万元整。"],
    ["failed", BUDGETED, "本项目投标保证金为人民币（大写）肆万伍仟元整。"],
    ["failed", GOODS, "投标保证金按预算金额的百分之三收取。"],
    ["failed", BUDGETED, "五、投标保证金\n1.金额：30000元\n2.形式：转账或保函"],
    ["failed", BUDGETED, "12\t投标保证金\t☑要求，金额：3万元；□不要求"],
    ["passed", BUDGETED, "12|投标保证金|□要求¶金额：3万元¶☑不要求"],
    ["failed", GOODS, "包号|名称|预算金额（万元）|投标保证金（元）\n1|课桌|300|60000\n2|黑板|50|20000"],
    ["passed", GOODS, "包1预算金额：300万元；包2预算金额：50万元。\n投标保证金：包1：6万元，包2：1万元。"],
    ["not-found", GOODS, "包1预算金额：300万元；包2预算金额：50万元。\n投标保证金：2万元。"],
    ["not-found", GOODS, "投标保证金：5万元。"],
    ["not-found", BUDGETED, "投标保证金：人民币伍万元整（¥5000元）。"],
    ["not-found", BUDGETED, "投标保证金不得超过预算金额的2%。\n逾期退还投标保证金的，按利率上浮20%支付利息。"],
    ["not-found", BUDGETED, "五、投标保证金\n详见前附表。\n代理服务费：30000元"],
    ["not-found", BUDGETED, "对信用良好的供应商，免收投标保证金。"],
    ["passed", BUDGETED, "本项目不收取投标保证金。"],
    ["failed", GOODS, "项目预算 100 万元\n3.1 投标保证金为人民币 3 万元。"],
    ["failed", GOODS, "包号\t名称\t预算金额（万元）\t投标保证金（元）\n1\t课桌\t300\t70000"],
    ["failed", WORKS, "3.4.1|投标保证金|投标保证金的形式：电汇或保函¶投标保证金的金额：捌拾万元"],
    ["failed", `${CONSULTATION}\n采购预算：捌拾万元整`, "磋商保证金：2万元"],
  ],
  "performance-deposit": [
    ["failed", GOODS, "履约保证金为合同金额的15%。"],
    ["failed", GOODS, "中标人应在签订合同前向采购人缴纳中标金额百分之十二的履约保证金。"],
    ["failed", GOODS, "中标人须按合同总价的20%交纳履约保证金。"],
    ["passed", WORKS, "7.3.1|履约担保|履约担保的金额：中标价的10%"],
    ["failed", BUDGETED, "履约保证金：15万元。"],
    ["not-found", BUDGETED, "履约保证金：9万元。"],
    [
      "not-found",
      GOODS,
      "每迟延一日，扣除履约保证金的20%。\n收到履约保证金后支付合同金额的30%。\n履约保证金的50%在验收后退还。",
    ],
    ["not-found", GOODS, "履约保证金不超过合同金额的10%。"],
  ],
  "deposit-form": [
    ["failed", BUDGETED, "投标保证金只接受现金。"],
    ["failed", BUDGETED, "投标保证金须以银行转账方式缴纳，不接受保函。"],
    [
      "passed",
      BUDGETED,
      "投标保证金可以转账、支票或保函缴纳。以转账方式缴纳的，须以转账凭证为准。\n不收取履约保证金。",
    ],
    ["not-applicable", GOODS, "投标保证金：不收取\n履约保证金：无"],
  ],
  "price-weight": [
    ["failed", GOODS, "（一）价格分（20分）\n（二）技术分（50分）\n（三）商务分（30分）"],
    ["passed", SERVICES, "价格分（20分）"],
    ["failed", SERVICES, "价格分为5分，其余为技术分。"],
    ["failed", GOODS, "本项目采用综合评分法，满分100分，其中价格部分占25%，技术部分占55%，商务部分占20%。"],
    ["failed", GOODS, "价格分值占总分值的比重为20%。"],
    ["failed", GOODS, `${TABLE}\n1|投标报价|25|低价优先。\n2|技术参数|75|每项负偏离扣2分。`],
    ["failed", GOODS, "评分因素\t评分标准\t分值\n价格\t低价优先，最低价得满分。\t20"],
    ["failed", GOODS, "本项目价格分权重为百分之二十。"],
    ["failed", GOODS, "投标报价得分=（评标基准价/投标报价）×20"],
    ["passed", GOODS, "价格分满分100分，权重30%。"],
    ["failed", CONSULTATION, "报价得分（40分）"],
    ["not-found", GOODS.replace("\n项目类别：货物", "").replace("课桌椅", "建设"), "价格分（20分）"],
    ["not-found", GOODS, "货物项目的价格分值占总分值的比重不得低于30%。\n报价每高于基准价1%，价格分扣2分。"],
    ["not-applicable", WORKS, "投标报价（20分）"],
  ],
  "weights-sum": [
    [
      "not-found",
      GOODS,
      "第四章 评标办法\n一、价格分（30分）\n二、技术分（40分）\n三、商务分（15分）\n四、样品：根据做工评审，最高得15分。",
    ],
    ["passed", GOODS, "第四章 评标办法\n1.价格分30分。\n2.技术分50分。\n3.商务分10分。\n4.售后服务10分。"],
    [
      "failed",
      GOODS,
      "第四章 评标办法\n一、价格分（30分）\n二、技术分（40分）\n1.每满足一项得2分。\n三、商务分（20分）",
    ],
    ["failed", GOODS, "分值构成：价格分30分，技术分50分，商务分15分。"],
    [
      "passed",
      GOODS,
      "第四章 评标办法\n一、价格分（30分）\n二、技术分（50分）\n1.参数响应（40分）\n2.样品（10分）\n三、业绩（20分）",
    ],
    [
      "failed",
      GOODS,
      `${TABLE}\n1|价格|30|低价优先。\n2|技术参数|55|每项负偏离扣2分。\n3|售后服务|20|每项得5分。\n|合计|100|`,
    ],
    [
      "passed",
      GOODS,
      "评分项目|评分因素|评分标准|分值\n价格部分（30分）|投标报价|低价优先。|30\n技术部分（50分）|参数|每项2分。|40\n|样品|每项2分。|10\n商务部分（20分）|业绩|每项5分。|20",
    ],
    [
      "failed",
      GOODS,
      "评分项目|评分因素|评分标准\n价格部分（30分）|投标报价（30分）|低价优先。\n技术部分（50分）|参数（35分）|每项2分。\n|样品（10分）|每项2分。\n商务部分（20分）|业绩（20分）|每项5分。",
    ],
    [
      "passed",
      GOODS,
      "评分项目|评分因素|分值|评分标准\n商务部分（40分）|报价|30|低价优先。\n|业绩|10|每项2分。\n技术部分（60分）|参数|60|每项2分。",
    ],
    [
      "passed",
      GOODS,
      "序号\t评分项\t权重(%)\n1\t价格\t30\n2\t技术部分\t70\n序号\t评分因素\t权重(%)\t评分准则\n1\t实施方案\t10\t评分内容：\n1、进度安排（50分）\n2\t参数\t60\t每项2分。",
    ],
    ["passed", GOODS, `${TABLE}\n1|价格|30|低价优先。\n2|技术参数|70|每项2分。\n3|政策加分|3|每项1分。`],
    [
      "not-found",
      GOODS,
      `${TABLE}\n1|价格|30|低价优先。\n2|技术参数|50|每项2分。\n3|样品|见附表|每项1分。\n4|业绩|5|每项1分。`,
    ],
    [
      "failed",
      WORKS,
      "2.2.1|分值构成（总分100分）|施工组织设计：30分¶项目管理机构：10分¶投标报价：55分¶其他评分因素：10分",
    ],
  ],
  "lowest-price": [
    ["failed", GOODS, "本项目最低限价为80万元。"],
    ["failed", GOODS, "投标报价不得低于预算金额的85%。"],
    ["failed", WORKS, "投标报价低于招标控制价百分之八十的，按废标处理。"],
    ["not-found", GOODS, "报价低于最高限价45%的，应当书面说明，不能证明合理的作无效投标处理。\n投标报价不得低于成本。"],
    ["passed", GOODS, "本项目不设最低限价。"],
  ],
  "small-firms": [
    ["failed", GOODS, "对小型和微型企业的报价给予6%的扣除。"],
    ["passed", GOODS, "小微企业价格扣除比例为百分之十五。\n联合体中小微企业份额达30%的，给予4%的扣除。"],
    ["failed", GOODS, "对小微企业报价给予25%的价格扣除。"],
    ["passed", GOODS, "投标截止时间：2021年5月20日\n对小微企业报价给予6%的扣除。"],
    ["passed", CONSULTATION.replace("服务", "工程"), "对小微企业报价给予3%的扣除。"],
    ["not-found", GOODS, "对小微企业报价给予10%-20%的扣除。"],
    ["not-applicable", GOODS, "本项目专门面向中小企业采购。"],
  ],
  "domestic-products": [
    ["passed", GOODS, "对本国产品的报价给予20%的价格扣除。"],
    ["failed", GOODS, "对本国产品的报价给予30%的价格扣除。"],
    ["failed", GOODS, "外商投资企业生产的产品不享受本国产品价格扣除。"],
  ],
  blanks: [
    ["failed", GOODS, "投标保证金：______元。"],
    ["failed", GOODS, "投标截止时间：2026年  月  日9时。"],
    ["failed", GOODS, "交货期：合同签订后XX日内。"],
    ["failed", GOODS, "预算金额：【  】万元"],
    ["not-found", GOODS, "□收取履约保证金，为合同金额的____%。"],
    ["not-found", GOODS, "第六章 投标文件格式\n投标保证金：______元。\n第七章 合同条款\n交货期：____日内。"],
  ],
};

describe.each(Object.entries(CASES))("%s", (id, cases) => {
  // The readers give a tab as a space.
  const spaced = cases
    .filter(([, , lines]) => lines.includes("\t"))
    .map(([status, head, lines]) => [status, head, lines.replaceAll("\t", " ")]);
  test.each([...cases, ...spaced].map(([status, head, lines]) => [status, lines, head]))(
    "is %s: %s",
    (status, lines, head) => {
      const result = review(head, lines);
      expect(checkOf(result, id), checkOf(result, id).detail).toMatchObject({ status });
      const findings = result.findings.filter(({ rule }) => rule === id);
      expect(findings.length > 0).toBe(status === "failed");
      for (const { quote, start, end, source, risk, standard } of findings) {
        expect([source, risk, quote]).toEqual(["check", "medium", plainText(result.blocks).slice(start, end)]);
        expect(quote.length).toBeGreaterThanOrEqual(6);
        expect(standardsFor(result.kind).map((each) => each.id)).toContain(standard);
      }
    },
  );
});

test("a breach quotes its line and shows the arithmetic, among the other findings in the text's order", () => {
  const { findings } = review(
    BUDGETED,
    "投标保证金：伍万元整。\n投标人须在本县注册。\n对本国产品的报价给予30%的价格扣除。",
  );
  expect(findings.map(({ source }) => source)).toEqual(["check", "rule", "check"]);
  expect(findings[0]).toMatchObject({ quote: "投标保证金：伍万元整。", standard: "procurement-33", rewrite: null });
  expect(findings[0].reason).toContain("5万元÷100万元=5%");
  expect(findings[2].rewrite).toBe("对本国产品的报价给予20%的价格扣除。");
});

test("corrected facts and stricter local limits change the outcome, and a laxer limit does not", () => {
  const status = (options) => checkOf(review(BUDGETED, "投标保证金：2万元。", options), "bid-deposit").status;
  expect(status({ corrections: { budget: 500_000 } })).toBe("failed");
  expect(status({ limits: { bidDepositPercent: 1 } })).toBe("failed");
  expect(status({ limits: { bidDepositYuan: 10_000 } })).toBe("failed");
  expect(status({ corrections: { budget: 500_000 }, limits: { bidDepositPercent: 5 } })).toBe("failed");
});

const NOTICE = `招标文件
第一章 招标公告
一、项目基本情况
项目名称：青川县医院物业管理服务项目
采购方式：□公开招标 ☑竞争性磋商
预算金额（元）：1,200,000.00
三、获取采购文件
时间：2026年12月28日至1月5日
四、响应文件提交
截止时间：2027年1月12日 9:00
七、联系方式
1.采购人信息
名称：青川县人民医院
地址：青川县城东路1号
2.采购代理机构信息
名称：岭北招标代理有限公司
第二章 评审办法
评分项目|评分因素|分值|评分标准
价格部分（20分）|报价|20|低价优先。
技术部分（80分）|保洁方案|50|每项得5分。
|人员配置|30|每人得2分。`;

test("the facts, the scoring and the outline are read, and the title names the project", () => {
  const blocks = blocksOf(NOTICE);
  const { tender } = reviewText(blocks);
  expect(tender.facts).toEqual({
    project: "青川县医院物业管理服务项目",
    buyer: "青川县人民医院",
    agent: "岭北招标代理有限公司",
    method: "consultation",
    purchase: "services",
    budget: 1_200_000,
    offeredFrom: "2026-12-28",
    offeredUntil: "2027-01-05",
    deadline: "2027-01-12",
  });
  expect(tender.scoring[1]).toMatchObject({
    name: "技术部分",
    weight: 80,
    items: [
      { name: "保洁方案", weight: 50, criteria: "每项得5分。" },
      { name: "人员配置", weight: 30 },
    ],
  });
  expect(tender.outline.map(({ title }) => title)).toEqual(["第一章 招标公告", "第二章 评审办法"]);
  expect(describeDocument(blocks, tender.facts)).toMatchObject({
    title: "青川县医院物业管理服务项目竞争性磋商文件",
    issuer: "青川县人民医院",
  });
});

test.each([
  ["procurement", GOODS],
  ["procurement", `评标办法\n${GOODS}`],
  ["tender", WORKS],
  ["tender", "办公家具采购项目\n招标文件\n采购人：青川城市投资集团有限公司\n供应商应满足采购需求。"],
  ["tender", "青川县小学教学楼工程\n施工招标文件\n采购人：青川县教育局\n供应商应落实政府采购政策。"],
])("the law that applies is told: %s", (kind, text) => {
  expect(reviewText(blocksOf(text)).kind).toBe(kind);
});

test.each([
  ["二〇二四", 2024],
  ["十五", 15],
  ["一百零五", 105],
  ["壹亿贰仟万零伍佰", 120_000_500],
  ["1,200.5万", 12_005_000],
  ["二点五", 2.5],
])("%s is %d", (numeral, value) => {
  expect(readNumeral(numeral)).toBe(value);
});

test("every article's number is spelled as statutes spell it, and read back", () => {
  expect([7, 10, 19, 20, 100, 105, 110, 1001, 1010, 1260].map(chineseNumeral).join(" ")).toBe(
    "七 十 十九 二十 一百 一百零五 一百一十 一千零一 一千零一十 一千二百六十",
  );
  const numbers = Array.from({ length: 9999 }, (_, index) => index + 1);
  expect(numbers.map(chineseNumeral).map(readNumeral)).toEqual(numbers);
});
