import { isTemplate } from "../rows.ts";
import type { Statement } from "../statements.ts";
import { type Check, notFound, type Outcome } from "./check.ts";

const MOST_FINDINGS = 5;
const GAP = "(?:[_＿]{2,}|[Xx×Ｘ*＊]{2,}|【\\s*】|\\[\\s*\\])";
const UNIT =
  "(?:[%％]|万?元|个?(?:工作日|日历[日天])|[日天]内|[日天](?![\\u4e00-\\u9fff])|个月|年\\s*[_＿Xx×*\\s\\d]+月|月\\s*[_＿Xx×*\\s\\d]+日)";
/** Spaces alone make a blank only between words that lead to a figure and the figure's unit. */
const BLANK = new RegExp(
  `(?<![A-Za-z\\d_＿×*]\\s{0,8})${GAP}\\s*${UNIT}|(?<=[\\u4e00-\\u9fff：:])[ \\u3000\\u00a0]{3,40}${UNIT}|年\\s+月\\s+日|[：:]\\s*(?:[_＿]{3,}|[Xx×]{3,}|【\\s*】|待定|待填写?)\\s*[。；]?$|[（(【]\\s*(?:请?采购人|代理机构|招标人)(?:自行)?填写`,
);
/** What the buyer must settle before the document goes out. */
const MATTER =
  /预算|限价|控制价|保证金|担保|扣除|截止|开标|获取|发售|有效期|工期|交货|交付|供货|服务期|质保|保修|付款|支付|预付|权重|项目名称|采购人|招标人/;
/** A bidder fills these in, or the contract does, or they apply only to a consortium. */
const FOR_OTHERS =
  /我[方单公司]|本(?:单位|公司|人)|[甲乙]方|签[字名章]|盖章|公章|承诺|(?:投标人|供应商)(?:自行)?填|投标报价|投标总价：|[大小]写|联系|^日期|格式|指引|示例|联合体|签订之日起至/;

export const blanks: Check = {
  standards: {
    bidding: "biddinglaw-19",
    tendering: "order87-20",
    consultation: "consultation-9",
    negotiation: "order74-11",
    inquiry: "order74-11",
    procurement: "order87-20",
  },
  run({ statements, source }, standard) {
    const isBlank = (statement: Statement): boolean => {
      const { text, topic, start, end } = statement;
      if (isTemplate(statement) || !MATTER.test(topic + text) || FOR_OTHERS.test(text) || FOR_OTHERS.test(topic))
        return false;
      // An option that is not ticked is meant to stay empty.
      const written = source.slice(start, end);
      return BLANK.test(written) && !/[□☐¨]/.test(written);
    };
    const left = statements.filter(isBlank);
    if (left.length === 0)
      return [notFound("在公告、须知和需求的金额、比例与期限中未发现空白；投标文件格式和合同范本不在此列。")];
    return left.slice(0, MOST_FINDINGS).map(
      (place, index): Outcome => ({
        status: "failed",
        detail: `模板中的空白尚未填写，供应商无从得知该项要求。${index === 0 && left.length > 1 ? `全文共有${left.length}处。` : ""}`,
        place,
        standard,
        suggestion: "建议在发布前填入确定的内容；不适用的，删除该句或写明不适用。",
      }),
    );
  },
};
