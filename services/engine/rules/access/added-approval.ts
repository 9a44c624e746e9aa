import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { APPROVAL, DOES_BUSINESS, ENTERS_TRADE, MUST, MUST_NOT, ONLY_THEN } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

/** A licence in due form may carry out a national law, so `local-licence` asks about it instead. */
const MAY_REST_ON_LAW = anyOf("许可 主管部门(?:批准|核准) 应当审定");

export const addedApproval: Rule = {
  id: "added-approval",
  summary: "经营者须先取得法律法规未规定的同意、认定或准入证明，方可经营",
  standards: { policy: ["measures-9-2", "measures-9-3"] },
  risk: "high",
  signs: [
    {
      words: sentence(APPROVAL, 14, ONLY_THEN, 14, DOES_BUSINESS),
      unless: anyOf(MAY_REST_ON_LAW, "特种 竣工 消防验收 鼓励"),
      weak: true,
    },
    {
      words: sentence(
        "未经 未取得 未通过 未获 未列入 未纳入",
        20,
        anyOf(APPROVAL, "证明 目录 计划"),
        12,
        MUST_NOT,
        10,
        DOES_BUSINESS,
      ),
      unless: MAY_REST_ON_LAW,
      weak: true,
    },
    {
      words: sentence(
        "协会 领导小组 协调小组 联席会议 专班 工作组 街道 乡镇 镇政府 管委会 办公室",
        20,
        anyOf(APPROVAL, "出具 推荐"),
        16,
        ONLY_THEN,
        12,
        DOES_BUSINESS,
      ),
      unless: "恢复",
    },
    {
      words: phrase("取得 申领 领取 办理 核发 持有", 10, "准入证 准运证 准销证 准营证 准用证 准入(?:许可|资格|证明)"),
      weak: true,
    },
    { words: phrase("增设 增加 增列 新增", 8, "审批 审核 初审 预审 联审 前置", 2, "环节 程序 手续"), weak: true },
    {
      words: sentence(
        ENTERS_TRADE,
        30,
        MUST,
        "当?(?:事先|先|另行)?(?:经|报|征得|取得|通过|向)",
        20,
        "同意 推荐 认定 论证 评审 考察 资格证 资格认证 等级证书 运营资格 作业证 审签",
      ),
      unless: "依法 依照 特种 消费者",
      weak: true,
    },
    { words: "实行(?:目录准入|持证经营|准入(?:审批|审核|许可))", weak: true },
  ],
  excuses: ["national-basis"],
  reason:
    "该条款规定“{words}”，使经营者须经批准方可从事经营；如无法律、行政法规或国务院决定依据，即属在市场准入负面清单之外设置审批。",
  suggestion: "建议核实该项审批的上位法依据；没有依据的，删除“{words}”的要求，改为事中事后监管。",
  unlawful: [
    "开办洗车场须经街道办事处审核同意后方可营业。",
    "房地产经纪机构未取得备案证明的，不得开通网签、不得开展业务。",
    "电动自行车充电设施运营商须通过区消安办组织的准入评审，领取准入证后方可进小区开展业务。",
    "食品经营许可增加行业协会初审环节，未经协会签署同意意见的，审批窗口不予接件。",
    "从事民宿经营的，应当事先征得镇旅游办同意。",
    "对装饰装修企业实行持证经营，证书由县装饰办核发。",
  ],
  lawful: [
    "开办旅馆应依照《旅馆业治安管理办法》依法取得许可后方可营业。",
    "从事食品销售的，应当依法取得食品经营许可。",
  ],
};
