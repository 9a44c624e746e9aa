import { AMOUNT, inYuan, PERCENT, readAmount, readPercent, tidy } from "../../text/figures.ts";
import { type Budget, withUnit } from "../budget.ts";
import { about, lotIn, type Statement } from "../statements.ts";
import { type Check, limitOf, notApplicable, notFound, type Outcome, passed, type Tender } from "./check.ts";

type Deposit = { name: string; matter: RegExp };
/** `bound` is set where the text says "at most" or "at least" and leaves the figure itself open. */
type Demand = {
  figures: string[];
  base: string;
  bound: "most" | "least" | undefined;
  lot: string | undefined;
  statement: Statement;
};

const BID: Deposit = {
  name: "投标保证金",
  matter: /(?:投标|磋商|谈判|询价|响应|报价)(?:（响应）)?(?:保证金|担保)|^保证金/,
};
const PERFORMANCE: Deposit = { name: "履约保证金", matter: /履约(?:保证金|担保|保函)/ };

const FIGURE = new RegExp(`${PERCENT}|${AMOUNT}`, "g");
const BASE = /(?:合同|中标(?![人供])|成交|签约|预算|估算|限价|控制价|报价)[^，。；]{0,8}$/;
/** All that may stand between a deposit's name and its figure. Any other word may bring in another sum of money. */
const LINK = new RegExp(
  `^(?:${[
    "[：:，（）〔的为是按照以应须需要求]|金额|数额|额度|比例|标准|收取|[缴交]纳|提交|提供|递交|人民币|RMB|大写|小写|固定|统一|本项目|本次|采购|招标|项目|保证金",
    "投标人|供应商|中标人|如下|不得?(?:超过|高于|低于|少于)|最高|(?:合同|中标|成交|签约|预算|估算|最高|投标|控制|限价|报价|总|价|款|额)",
    "(?:包组?|标段|标项)[\\dA-Z一二三四五六七八九十]{1,2}|第?[\\dA-Z一二三四五六七八九十]{1,2}(?:包|标段)",
  ].join("|")}){0,24}$`,
);
const LINK_BACK = /^整?）?(?:的金额|的款项)?(?:的|作为|[缴交]纳|提交|收取|整)$/;
const FORFEIT = /违约|利息|罚|没收|扣|赔|退还|返还|转为|免[收交缴]|减[收免半]|降低|例如/;
const CONDITION = /若|如果|如[有需本]|鼓励|信用|对于?[^，]*(?:企业|供应商)|可以?[免不]/;

function demandsFor({ matter }: Deposit, statements: readonly Statement[]): Demand[] {
  return statements.flatMap((statement) => {
    const said = about(matter, statement);
    const text = said && withUnit(said);
    const named = text && matter.exec(text);
    if (!text || !named) return [];
    const demands: Demand[] = [];
    let from = named.index + named[0].length;
    let previousEnd = -1;
    for (const { 0: figure, index } of text.matchAll(FIGURE)) {
      const [before, after] = [text.slice(0, index), text.slice(index + figure.length)];
      const link = text.slice(from, index);
      const last = demands.at(-1);
      // 伍万元整（¥50000） is one sum written twice.
      if (
        last &&
        /^整?[（，]?(?:即|人民币|[大小]写|：|¥|RMB)*$/.test(text.slice(previousEnd, index)) &&
        !isPercent(figure) &&
        !last.figures.some(isPercent)
      ) {
        last.figures.push(figure);
        from = previousEnd = index + figure.length;
        continue;
      }
      const follows = index >= from && LINK.test(link.replace(/^整/, "")) && (!last || lotIn(link) !== undefined);
      const gap = index < named.index ? text.slice(index + figure.length, named.index) : undefined;
      const precedes =
        gap === "" ? isPercent(figure) || /(?:纳|提交|递交|收取)(?:人民币)?$/.test(before) : LINK_BACK.test(gap ?? "");
      const words = (before.split(/[，：]/).at(-1) ?? "") + figure + (after.split(/[，（]/)[0] ?? "");
      const base = BASE.exec(before)?.[0] ?? "";
      const isAnotherSum = !isPercent(figure) && follows && BASE.test(link) && !lotIn(link);
      if (!(follows || precedes) || FORFEIT.test(words) || isAnotherSum || /^[-~至]/.test(after)) continue;
      const bound = /不得?(?:超过|高于)/.test(words) ? "most" : /不得?(?:低于|少于)/.test(words) ? "least" : undefined;
      demands.push({ figures: [figure], base, bound, lot: lotIn(follows ? link : "") ?? statement.lot, statement });
      from = Math.max(from, index + figure.length);
      previousEnd = index + figure.length;
    }
    return demands;
  });
}

function isPercent(figure: string): boolean {
  return /[%‰]|分之/.test(figure);
}

function waiverOf({ matter }: Deposit, statements: readonly Statement[]): Statement | undefined {
  const none = "(?:不(?:需要?|要求|予|再|设置?)?|无[需须]|免[予于]?)(?:收取?|[缴交]纳?|提[交供]|递交)?";
  const waiver = new RegExp(
    `(?:^|：|本(?:项目|次采购|次招标))${none}(?:${matter.source})|(?:${matter.source})(?:金额)?：(?:本项目)?(?:${none}|无|否)(?:保证金)?(?:[，。；（]|$)`,
  );
  return statements.find(
    (statement) =>
      waiver.test(about(matter, statement) ?? "") && !CONDITION.test(statement.text) && statement.part !== "contract",
  );
}

/** Judges each way in which the sum is written. A bound settles only one side, and two spellings must agree. */
function judged(
  deposit: Deposit,
  { statements }: Tender,
  judge: (figure: string, demand: Demand) => Outcome,
): Outcome[] {
  const outcomes = demandsFor(deposit, statements).flatMap((demand) => {
    const [first, ...others] = demand.figures.map((figure) => judge(figure, demand));
    if (!first) return [];
    if (others.some(({ status }) => status !== first.status))
      return notFound(`${deposit.name}的大写与小写金额不一致，请核对。`, demand.statement);
    if (demand.bound === "most" && (first.status !== "failed" || !demand.figures.some(isPercent))) return [];
    return demand.bound === "least" && first.status === "passed"
      ? notFound(`${deposit.name}只规定了下限，未载明数额。`, demand.statement)
      : first;
  });
  if (outcomes.length > 0) return outcomes;
  const waiver = waiverOf(deposit, statements);
  return [waiver ? passed(`不收取${deposit.name}。`, waiver) : notFound(`未找到${deposit.name}的金额或比例。`)];
}

function against(
  limit: { value: number; whose: string },
  isOver: boolean,
  words: string,
  name: string,
  base: string,
  { statement }: Demand,
  standard: string,
  most = "",
): Outcome {
  const detail = `${words}，${isOver ? "超过" : "未超过"}${limit.whose}上限${limit.value}%${most && `（${most}）`}。`;
  const suggestion =
    limit.value === 0
      ? `建议不收取${name}。`
      : `建议将${name}降至${base}的${limit.value}%${most && `（${most}）`}以内，或不予收取。`;
  return isOver ? { status: "failed", detail, place: statement, standard, suggestion } : passed(detail, statement);
}

function shareOf(amount: number, whole: number): string {
  const share = (amount / whole) * 100;
  return `${inYuan(amount)}÷${inYuan(whole)}${tidy(share) === share ? "=" : "≈"}${Number(share.toFixed(3))}%`;
}

/** The sum that a deposit is measured by, and whether the true one may be smaller because it is a lot's. */
function wholeFor({ total, lots }: Budget, lot: string | undefined): { whole: number | undefined; mayBeLess: boolean } {
  const own = lots.get(lot ?? "");
  if (own !== undefined && lots.size > 1) return { whole: own, mayBeLess: false };
  return { whole: total || undefined, mayBeLess: lots.size > 1 || (lot !== undefined && !["1", "A"].includes(lot)) };
}

export const bidDeposit: Check = {
  standards: {
    bidding: "bidding-26",
    tendering: "procurement-33",
    consultation: "consultation-12",
    negotiation: "procurement-33",
    inquiry: "procurement-33",
    procurement: "procurement-33",
  },
  run(tender, standard) {
    const [limit, cap] = [limitOf("bidDepositPercent", tender), limitOf("bidDepositYuan", tender).value];
    const base = tender.regime === "bidding" ? "估算价" : "预算金额";
    return judged(BID, tender, (figure, demand) => {
      const { statement, lot } = demand;
      const { whole, mayBeLess } = wholeFor(tender.budget, lot);
      const percent = isPercent(figure) ? readPercent(figure) : undefined;
      const amount = percent === undefined ? readAmount(figure) : ((whole ?? 0) * percent) / 100;
      if (amount > cap && !(percent !== undefined && mayBeLess)) {
        const detail = `投标保证金为${inYuan(amount)}，超过本地规定的上限${inYuan(cap)}。`;
        return {
          status: "failed",
          detail,
          place: statement,
          standard,
          suggestion: `建议将投标保证金降至${inYuan(cap)}以内，且不超过${base}的${limit.value}%。`,
        };
      }
      if (percent !== undefined) {
        const outcome = against(
          limit,
          percent > limit.value,
          `投标保证金为${demand.base || `${base}的`}${percent}%`,
          BID.name,
          base,
          demand,
          standard,
        );
        const mayPassCap = outcome.status === "passed" && Number.isFinite(cap) && (whole === undefined || amount > cap);
        return mayPassCap
          ? notFound(`${outcome.detail}无法算出金额，请核对是否超过本地上限${inYuan(cap)}。`, statement)
          : outcome;
      }
      if (amount === 0) return passed("不收取投标保证金。", statement);
      // A ceiling on bids is never above the budget, so it can pass a deposit but not fail one.
      const ceiling = wholeFor(tender.ceiling, lot);
      const measure = whole ?? ceiling.whole;
      if (measure === undefined)
        return notFound(`投标保证金为${inYuan(amount)}，但未找到${base}，无法计算比例。`, statement);
      const most = tidy((measure * limit.value) / 100);
      const words = `投标保证金占${whole ? base : "最高限价"}的比例为${shareOf(amount, measure)}`;
      const smallest = Math.min(...(whole ? tender.budget : tender.ceiling).lots.values());
      const fitsEveryLot = Number.isFinite(smallest) && lot === undefined && amount <= (smallest * limit.value) / 100;
      if (amount > most ? !whole : (whole ? mayBeLess : ceiling.mayBeLess) && !fitsEveryLot)
        return notFound(`${words}，但未找到与之对应的${base}，请核对。`, statement);
      return against(limit, amount > most, words, BID.name, base, demand, standard, inYuan(most));
    });
  },
};

export const performanceDeposit: Check = {
  standards: {
    bidding: "bidding-58",
    tendering: "procurement-48",
    consultation: "procurement-48",
    negotiation: "procurement-48",
    inquiry: "procurement-48",
    procurement: "procurement-48",
  },
  run(tender, standard) {
    const limit = limitOf("performanceDepositPercent", tender);
    return judged(PERFORMANCE, tender, (figure, demand) => {
      const judge = (isOver: boolean, words: string): Outcome =>
        against(limit, isOver, words, PERFORMANCE.name, "合同金额", demand, standard);
      if (isPercent(figure))
        return judge(
          readPercent(figure) > limit.value,
          `履约保证金为${demand.base || "合同金额的"}${readPercent(figure)}%`,
        );
      const amount = readAmount(figure);
      if (amount === 0) return passed("不收取履约保证金。", demand.statement);
      // The contract's sum is not known yet, but it cannot be above the budget.
      const whole = wholeFor(tender.ceiling, demand.lot).whole ?? wholeFor(tender.budget, demand.lot).whole;
      const words = whole ? `即使按预算或最高限价成交，履约保证金所占比例也有${shareOf(amount, whole)}` : "";
      return whole && amount > tidy((whole * limit.value) / 100)
        ? judge(true, words)
        : notFound(
            `履约保证金为${inYuan(amount)}，合同金额不低于其${limit.value ? tidy(100 / limit.value) : "规定"}倍时方为合规，请在成交后核对。`,
            demand.statement,
          );
    });
  },
};

const PAPER = /保函|保险|保单|支票|汇票|本票|非现金/;
const CASH = "(?:银行|网银|对公)?(?:现金|转账|电汇|汇款)";
const REFUSES_PAPER =
  /不(?:予|得|再)?(?:接受|接收|收取|认可|支持|采用|使用|以)(?:任何形式的|银行|电子|支票|汇票|本票|[、或和及])*保函|保函[^，。；]{0,8}不予?(?:接受|认可)/;
const ONLY_CASH = new RegExp(`(?:只|仅|一律)(?:能|限|可)?(?:接受|接收|收取?|以|采用|通过|用)?${CASH}`);
const IN_CASH = new RegExp(
  `(?:须|应当?)(?:以|采用|通过|用)${CASH}|(?:形式|方式)[：为]+${CASH}(?:[、或]${CASH})*(?:[。；]|$)`,
);

export const depositForm: Check = {
  standards: { ...bidDeposit.standards, bidding: "bidding-32-7" },
  run({ statements, regime }, standard) {
    const outcomes = [BID, PERFORMANCE].flatMap((deposit): Outcome[] => {
      if (waiverOf(deposit, statements) && demandsFor(deposit, statements).every(({ bound }) => bound === "most"))
        return [];
      const said = statements.filter(
        (statement) => about(deposit.matter, statement) && !/退还|退回|返还|服务费/.test(statement.text),
      );
      const offer = said.find(({ text }) => PAPER.test(text) && !REFUSES_PAPER.test(text));
      const refusal = said.find(({ text }) => {
        if (/不得(?:要求|拒|限|只|仅)|[以用].{2,12}的，/.test(text)) return false;
        return (
          REFUSES_PAPER.test(text) || (!PAPER.test(text) && (ONLY_CASH.test(text) || (!offer && IN_CASH.test(text))))
        );
      });
      if (!refusal)
        return [
          offer ? passed(`${deposit.name}可用非现金形式提交。`, offer) : notFound(`未找到${deposit.name}的提交形式。`),
        ];
      return [
        {
          status: "failed",
          detail: `${deposit.name}限于现金、转账或不接受保函，供应商不能自主选择非现金形式。`,
          place: refusal,
          standard: deposit === PERFORMANCE && regime !== "bidding" ? "procurement-48" : standard,
          suggestion: `建议写明${deposit.name}可由供应商自主选择以支票、汇票、本票或保函等非现金形式提交。`,
        },
      ];
    });
    return outcomes.length > 0 ? outcomes : [notApplicable("不收取保证金。")];
  },
};
