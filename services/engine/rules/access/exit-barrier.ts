import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, MUST_NOT } from "../../concepts/demands.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const LEAVES = anyOf(
  "注销 停业 歇业 退出(?:市场|经营|运营)? 破产 解散 (?:股权|挂牌)转让 转让股权 停止经营 终止经营 转产",
);

export const exitBarrier: Rule = {
  id: "exit-barrier",
  summary: "注销、转让或停业须经批准",
  standards: { policy: ["measures-12-3"] },
  risk: "medium",
  signs: [
    {
      words: sentence(LEAVES, 14, anyOf(MUST, "先"), 3, "经 报 征得 取得 先", 18, "同意 批准 审批 审核 核准"),
      with: [anyOf(FIRM, "经营 机构 场 园 店")],
      weak: true,
    },
    { words: sentence("未经", 16, "同意 批准", 8, MUST_NOT, 8, LEAVES), weak: true },
    { words: phrase("不予 暂缓 不得 暂停", "办理 受理 申请", 6, "注销 破产 股权(?:转让|变更)") },
    { words: phrase("年内", 4, MUST_NOT, 6, LEAVES), weak: true },
    {
      words: sentence("股权变[动更] 转让 关停 暂停营业 注销 退出", 16, MUST, 12, "同意 批准 认可 会签"),
      with: [anyOf(FIRM, "站 市场")],
      unless: "土地 划拨 国有 依法",
      weak: true,
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，在法定程序之外为经营者退出市场设置障碍。",
  suggestion: "建议删除对注销、停业或转让的额外限制；需要保障服务连续性的，可改为提前告知并向社会公告。",
  strikes: true,
  strikesIf: "^.{0,50}$",
  unlawful: [
    "园区企业申请注销的，须先经管委会审核同意。",
    "招商引资企业未经县招商委同意，不得解散、清算或者申请破产重整。",
    "列入重点税源的企业，不论是否已清偿债务，五年内均不予办理注销。",
    "入园企业股权变动的，须经管委会同意。",
  ],
  lawful: ["企业可通过网上平台办理简易注销。"],
};
