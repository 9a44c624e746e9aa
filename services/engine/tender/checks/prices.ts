/** A floor under bids, and the deductions from a bid that policy prescribes. */
import { AMOUNT, PERCENT, readPercent } from "../../text/figures.ts";
import { withUnit } from "../budget.ts";
import { isTemplate } from "../rows.ts";
import { about, findAll, type Statement } from "../statements.ts";
import { type Check, limitOf, notApplicable, notFound, type Outcome, passed, type Regime } from "./check.ts";

const FLOOR = /最低(?:投标|报价)?限价|最低控制价|(?:报价|价格)下限|下限价/;
const FIGURE = `(?:${PERCENT}|${AMOUNT})`;
const OF_BUDGET = "(?:本?项目|采购|招标|财政|最高|投标|预算|限价|控制价|金额|总?价|人民币|[的为：是（])*";
const BID = "(?:报价|投标总?价)";
const SETS_FLOOR = new RegExp(
  `(?:${FLOOR.source})(?:，为)?${OF_BUDGET}(${FIGURE})|${BID}[^，。；]{0,4}(?:不得|不能|不应|不可)低于${OF_BUDGET}(${FIGURE})`,
);
const VOIDS_LOW_BID = new RegExp(
  `(?:${BID}[^，。；]{0,4}低于${OF_BUDGET}(${FIGURE})|低于${OF_BUDGET}(${FIGURE})的(?:投标)?${BID})[^。；]{0,24}(?:无效|废标|否决|拒绝|不予)`,
);
/** Asking a very low bidder to account for their price is lawful. */
const NO_FLOOR = /说明|证明|澄清|解释|异常低价|工资|例如|不得(?:设|规定|以|将)|担保|保证金|租金|出让/;

export const lowestPrice: Check = {
  standards: {
    bidding: "bidding-27",
    tendering: "order87-12",
    consultation: "procurement-20-8",
    negotiation: "procurement-20-8",
    inquiry: "procurement-20-8",
    procurement: "order87-12",
  },
  run({ statements }, standard) {
    const floors = findAll(statements, (statement) => {
      const text = withUnit(about(FLOOR, statement) ?? statement.text);
      return NO_FLOOR.test(text) ? undefined : (SETS_FLOOR.exec(text) ?? VOIDS_LOW_BID.exec(text))?.slice(1).join("");
    });
    if (floors.length > 0)
      return floors.map(({ value, statement }) => ({
        status: "failed",
        detail: `为报价设定了下限（${value}），而采购和招标只能设最高限价，不得设最低限价。`,
        place: statement,
        standard,
        suggestion: "建议删除报价下限；报价明显偏低的，可要求供应商说明并提供证明。",
      }));
    const none = statements.find((statement) =>
      /(?:不设[置定]?|无)最低(?:投标)?限价|最低(?:投标)?限价：(?:无|不设)/.test(about(FLOOR, statement) ?? ""),
    );
    return [none ? passed("文件载明不设最低限价。", none) : notFound("未找到关于最低限价的规定。")];
  },
};

const DEDUCTION = new RegExp(
  `(?<![-~—至])(${PERCENT})〕?(?:（[^）]{0,16}）)?的?(?:价格|比例)?(?:扣除|折扣|评审优惠)|(?:扣除|优惠)(?:比例|幅度|率)?[为：〔]*(${PERCENT})(?![-~—至])`,
);
const SMALL_FIRMS = /小微|小型|微型|中小企业|优惠主体/;
const RESERVED =
  /^(?:本项目|本次采购|本采购包|本包)(?:为|是|属于|全部|整体)*专门面向(?:中小|小微)[^，。；：]*(?:[，。；（]|$)|专门面向(?:中小|小微)[^，。；：]{0,12}：是(?![□否/])|^落实[^：]*：(?:本项目)?(?:为|是|属于)?专门面向(?:中小|小微)/;
/** 财库〔2022〕19号 raised the deduction from this day. */
const RAISED_ON = "2022-07-01";

function inProcurement(standard: string): Partial<Record<Regime, string>> {
  return {
    tendering: standard,
    consultation: standard,
    negotiation: standard,
    inquiry: standard,
    procurement: standard,
  };
}

function deductionIn(matter: RegExp, statement: Statement): string | undefined {
  const text = about(matter, statement) ?? "";
  const match = DEDUCTION.exec(text);
  // A consortium or a subcontract has a smaller deduction of its own.
  return match &&
    !isTemplate(statement) &&
    !/联合体|联合协议|分包|违约|节能|环保/.test(text.slice(0, match.index + match[0].length))
    ? (match[1] ?? match[2])
    : undefined;
}

export const smallFirms: Check = {
  standards: inProcurement("smallfirms-9"),
  run(tender, standard) {
    const { statements, facts } = tender;
    const reserved = statements.find(
      (statement) => !isTemplate(statement) && RESERVED.test(about(/专门面向/, statement) ?? ""),
    );
    if (reserved) return [notApplicable("专门面向中小企业采购，不再给予价格扣除。", reserved)];
    const local = limitOf("smallFirmsPercent", tender);
    const isEarly = (facts.offeredFrom ?? facts.deadline ?? RAISED_ON) < RAISED_ON;
    const [least, most] = facts.purchase === "works" ? [3, 5] : isEarly ? [6, 10] : [local.value, 20];
    const range = `${least === local.value ? local.whose : "法定"}幅度${least}%至${most}%`;
    const found = findAll(statements, (statement) =>
      statement.text.includes("本国产品") ? undefined : deductionIn(SMALL_FIRMS, statement),
    );
    const outcomes = found.map(({ value, statement }): Outcome => {
      const percent = readPercent(value);
      const words = `小微企业的价格扣除为${percent}%`;
      if (percent >= least && percent <= most) return passed(`${words}，在${range}之内。`, statement);
      if (percent === 0 && statements.some(({ text }) => /(?<![非不])专门面向/.test(text) && !/[若如]|否/.test(text)))
        return notFound(`${words}，只有专门面向中小企业的项目可以如此，请核实。`, statement);
      if (facts.purchase === null && percent >= 3 && percent <= 5)
        return notFound(`${words}，只有工程项目可以如此，但未能确定采购类别。`, statement);
      const detail = `${words}，${percent < least ? "低于" : "高于"}${range}${least === 10 ? "（财库〔2022〕19号）" : ""}。`;
      return {
        status: "failed",
        detail,
        place: statement,
        standard,
        suggestion: `建议在${least}%至${most}%之间确定扣除比例。`,
      };
    });
    return outcomes.length > 0 ? outcomes : [notFound("未找到小微企业的价格扣除比例。")];
  },
};

const EXCLUDES_FOREIGN =
  /(?:外资|外商(?:投资|独资)|合资)企业[^，。；]{0,20}(?:不(?:享受|适用|视为|属于|予)|除外)|(?:仅限|只适用于|仅适用于)内资/;

export const domesticProducts: Check = {
  standards: inProcurement("domestic-34"),
  run({ statements, facts }, standard) {
    if ((facts.offeredFrom ?? facts.deadline ?? "2026") < "2026")
      return [notApplicable("本国产品的价格扣除自2026年起施行。")];
    const outcomes = statements.flatMap((place): Outcome[] => {
      if (EXCLUDES_FOREIGN.test(about(/本国产品/, place) ?? "") && !/不得/.test(place.text)) {
        const detail = "将外资企业排除在本国产品的价格扣除之外，而符合标准的境内产品不分所有制均应享受。";
        return [{ status: "failed", detail, place, standard, suggestion: "建议删除对企业所有制和投资者国别的限制。" }];
      }
      const figure = SMALL_FIRMS.test(place.text) ? undefined : deductionIn(/本国产品/, place);
      if (!figure) return [];
      if (readPercent(figure) === 20) return [passed("本国产品的价格扣除为20%，符合规定。", place)];
      const detail = `本国产品的价格扣除为${readPercent(figure)}%，不等于规定的20%。`;
      return [
        {
          status: "failed",
          detail,
          place,
          standard,
          suggestion: "建议将本国产品的价格扣除比例改为20%。",
          mend: { figure, lawful: "20%" },
        },
      ];
    });
    return outcomes.length > 0 ? outcomes : [notFound("未找到本国产品的价格扣除比例。")];
  },
};
