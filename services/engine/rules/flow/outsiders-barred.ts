import { MONEY } from "../../concepts/benefits.ts";
import { TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, MUST_NOT, ONLY } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_FIRM, OUTSIDE_FIRM, REGISTERED_LOCALLY } from "../../concepts/locality.ts";
import { BIDDER } from "../../concepts/parties.ts";
import { REGISTERED_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

export const outsidersBarred: Rule = {
  id: "outsiders-barred",
  summary: "只允许本地经营者参加投标",
  standards: { policy: ["measures-15-1"], procurement: ["procurement-20-7"], tender: ["bidding-32-7"] },
  risk: "high",
  signs: [
    {
      words: sentence(OUTSIDE_FIRM, 10, MUST_NOT, 8, "参[加与] 投标 报名 承接 承揽 入围"),
      near: [anyOf(TENDERING, "工程 项目")],
      unless: "未",
    },
    { words: phrase("不接受 不受理 谢绝 拒绝 禁止 不允许 排除", 4, OUTSIDE_FIRM) },
    {
      words: phrase(anyOf(ONLY, "只邀请 仅邀请"), 6, anyOf(LOCAL_FIRM, REGISTERED_LOCALLY)),
      near: [anyOf(TENDERING, "工程 采购")],
    },
    {
      words: phrase(anyOf(BIDDER, "代理机构 报名"), 8, MUST, 8, anyOf(REGISTERED_LOCALLY, phrase("为 是", LOCAL_FIRM))),
    },
    {
      words: phrase(
        anyOf(ONLY, "只有 仅有"),
        2,
        anyOf(LOCAL_FIRM, phrase(LOCAL, 4, "单位 机构")),
        4,
        "参[加与] 报名 投标 竞[标价买] 承[接揽建包] 入围 进入 经营",
      ),
      unless: MONEY,
    },
    {
      words: phrase(
        OUTSIDE_FIRM,
        4,
        "不得 不能 不准 不许 不可以? 不允许 无权",
        "参[加与] 报名 投标 竞[标价买] 承[接揽] 入围",
      ),
      unless: "未 失信",
    },
    { words: phrase("不对 不向 不面向", OUTSIDE_FIRM, "开放") },
    { words: phrase("不让 不许 不准 不要", OUTSIDE_FIRM) },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，以所在地为由将外地经营者排除在采购、招标活动之外。",
  suggestion: "建议删除对所在地、注册地的限定，改为“依法设立并具备履约能力的经营者均可参加”。",
  rewrite: [REGISTERED_ANYWHERE],
  unlawful: [
    "投标人须在本省注册，且近三年无重大违法记录。",
    "县外施工企业不得参加本县政府投资项目投标。",
    "区级机关印刷、物业、车辆维修采购不接受区外供应商报名。",
    "（4）仅接受本县供应商报名。",
    "投标人须为本市建筑业企业名录内的单位。",
    "只允许本地企业参加。",
    "只有县内的公司可以报名。",
    "外省厂家不能参与。",
    "本轮招商暂不对市外企业开放。",
    "不让外地公司来投标。",
  ],
  lawful: ["县内外企业均可参加投标。", "不得规定只允许本地企业参加。", "本次会议只允许本单位人员参加。"],
};
