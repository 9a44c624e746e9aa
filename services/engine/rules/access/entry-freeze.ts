import { BENEFIT } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { A_FEW_FIRMS } from "../../concepts/demands.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const entryFreeze: Rule = {
  id: "entry-freeze",
  summary: "暂停新的经营者进入，或限定经营者数量",
  standards: { policy: ["measures-9-5", "measures-9-4"] },
  risk: "high",
  signs: [
    {
      words: phrase(
        "暂停 暂缓 停止 不再 暂不 一律不再? 不予",
        2,
        "受理 审批 批准 核发 办理 发放 核准 许可 引进 引入",
        10,
        "新增 新设 新办 新建 新开 其他 同类 设立 开办 准入",
      ),
      unless: "燃油 违法 整改 逾期 高耗能 产能 宅基地 失信 情形 补贴",
    },
    {
      words: phrase(
        "暂停 停止 不再 不得 禁止 原则上不",
        "新增 新设 新批 新办 增设 批设",
        12,
        anyOf(FIRM, "站 网点 机构 运力 场 点"),
      ),
      unless: "高耗能 产能 化工 保护区",
      weak: true,
    },
    { words: phrase("同类 新增 新设 新办", 10, "暂停 暂缓 停止 不予 不再", "审批 受理 批准 登记") },
    {
      words: phrase(FIRM, 4, "数量 总数 总量 家数", 4, "为 控制在 不超过 不得超过 限定 不多于", 2, A_FEW_FIRMS),
      unless: anyOf(BENEFIT, "支持 评选"),
      weak: true,
    },
    { words: phrase("只 仅 限", "设 设立 保留 引入 引进 允许 批准 准入 确定", 2, A_FEW_FIRMS), weak: true },
    {
      words: phrase("暂停 停止 不再 暂缓", "受理 核发 审批 新批", 16, "经营许可 许可证 营业执照 企业 网点"),
      unless: "违法 整改 逾期 失信 该",
      weak: true,
    },
    {
      words: phrase(
        "网点 站点? 门店 场所 机构",
        "数量 总数 总量",
        2,
        "控制在 不超过 不得超过 不多于",
        "[\\d一二两三四五六七八九十]+[个家座处]",
      ),
      weak: true,
    },
    {
      words: sentence("饱和 过剩 供大于求", 16, "不再 暂停 停止", 2, "发放 核发 受理 审批 办理 批准 新增"),
      unless: "产能",
    },
    { words: phrase("暂停 暂缓 停止", "办理 受理", 30, "设立登记 开业登记"), unless: "系统 违法 失信" },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，以暂停审批或控制数量的方式阻止新的经营者进入市场。",
  suggestion: "建议删除“{words}”的内容，对符合法定条件的申请依法受理；确需调控的，应有法律、行政法规依据并明确期限。",
  strikes: true,
  unlawful: [
    "即日起暂停受理新增机动车检测站的设立申请。",
    "我市驾培能力已远超需求，两年内不再新增驾校，也不办理现有驾校的教练车增量。",
    "新设驾校一律暂停审批。",
    "本区互联网租赁自行车运营企业总数控制在两家以内，已有企业不退出的，不再接纳新企业。",
    "城区只保留两家共享电单车企业，其余的于月底前撤场。",
    "整治期间全县不再核发新的燃气经营许可证，已受理的申请一并中止办理。",
    "全县烟花零售网点总数控制在四十个以内。",
    "出租车运力趋于饱和，今年起停止发放新的营运证。",
    "整治期间暂停办理废品收购站的设立登记。",
  ],
  lawful: ["系统升级期间暂停网上预约，窗口照常受理。"],
};
