import { POINTS } from "../../concepts/bidding.ts";
import { phrase, sentence } from "../../concepts/concept.ts";
import { SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const RANGE = "[（〔]\\d+，\\d+〕分 (?<![\\d.第])[\\d.]+分?[-~～—－至][\\d.]+分(?![钟贝])";

export const unquantifiedScore: Rule = {
  id: "unquantified-score",
  summary: "给出分值区间，或任由评委比较、酌情给分",
  standards: { procurement: ["order87-55-d"] },
  risk: "medium",
  signs: [
    { words: "酌情(?:给分|打分|评分|计分|赋分|加分|得|给予?\\d)" },
    { words: sentence("打分 评分 评议 评定 评价 给分 赋分", 6, RANGE), unless: "考核 支付 满意度" },
    {
      words: sentence("评委 评[标审](?:委员会|小组|专家)", 30, "综合(?:评定|评议|打分|评分)"),
      with: ["(?:最高|满分)[得为]?\\d"],
      unless: "以下 下列 如下",
    },
    { words: phrase("横向 综合 相互 分档", "比较 对比"), near: [SCORED], unless: "不得 价格 报价" },
    {
      words: phrase("得 计 给 加 优秀?的? 良好?的? 好的 一般的? 差的? 本项 [一二三]档", "[：，（]?", RANGE),
      unless: "考核 支付 服务费",
    },
    { words: phrase("在", RANGE, "之?间 内 范围") },
    {
      words: "总体印象 自行把握 视情况?(?:给分|打分|依次递减) 知名度 市场口碑 最优的得 次之",
      with: [POINTS],
      weak: true,
    },
  ],
  oncePer: "item",
  reason: "该条款以“{words}”评分，没有说明凭什么得哪一个分数，评审结果取决于评委的主观判断。",
  suggestion:
    "建议取消分值区间和相互比较，逐项列明可核对的内容和确定的分值，如：“方案包含＿＿、＿＿、＿＿的，每项得＿分；缺项或与本项目不符的，该项不得分。”",
  unlawful: [
    "评委根据服务方案的优劣酌情打分。",
    "由评委对各投标人的方案进行横向比较后打分。",
    "样品（10分）：做工好的8-10分，较好的4-7分，一般的1-3分。",
    "根据方案的合理性进行评议（0-5分）。",
    "样品外观由评委综合评定，最高8分。",
    "评委在0至6分之间给分。",
    "评委按对样品的总体印象打分，满分8分。",
  ],
  lawful: ["服务方案包含应急预案的得2分。"],
};
