import { CERTIFICATE } from "../../concepts/bidding.ts";
import { anyOf, notAfter, phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { BIDDER } from "../../concepts/parties.ts";
import { COUNTS, GIVES_POINTS, HOLDS, ON_EVIDENCE, ONE_CRITERION, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

/** Titles and ratings that attest a firm's size, age or standing, and say nothing of the goods or the service. */
const STANDING = anyOf(
  "守合同重信用 重合同守信用 高新技术企业 软件企业(?:认定|证书) 双软 专精特新 小巨人 单项冠军 瞪羚 文明单位 诚信(?:示范|经营)?(?:企业|单位) 劳动关系和谐 和谐劳动关系 龙头企业 科技型中小企业 企业技术中心 工程技术研究中心 博士后[^，；。]{0,4}站 院士工作站 纳税大户 绿色工厂",
  "(?<![A-Za-z])(?:AAA|3A)级?(?:信用|资信|企业) (?:信用|资信)(?:评价|评估)?(?:等级|评级)[^，；。]{0,6}(?:A|证书) 纳税信用 A级纳税 社会组织(?:评估)?等级 [345]A级社会组织",
  "(?:理事|会员)单位 武器装备 军工保密 人大代表 政协委员 劳动模范",
  // Licences that the State Council has abolished.
  "(?:物业(?:服务|管理)(?:企业)?|城市园林绿化(?:企业)?|招标代理|工程造价咨询(?:企业)?)[一二三甲乙壹贰]级资质",
);
/** The certificates that buyers commonly and lawfully score. Hundreds of others are on sale, so those are not listed. */
const ACCEPTED = anyOf(
  "质量(?:管理)? 环境(?:管理)? (?:职业)?健康与?(?:安全)?(?:管理)? 安全管理 信息(?:安全|技术服务)(?:管理)? 食品安全(?:管理)? HACCP 关键控制点 有效的? 以[上下] 上述 [一三各个]项? 相关 管理",
);
const BOUGHT_CERTIFICATE = anyOf(
  notAfter(anyOf(ACCEPTED, "^ [^\\u4e00-\\u9fff]"), "(?<!管理)(?:管理|评价|服务)?体系(?:认证|证书)"),
  phrase(
    "售后服务 品牌 诚信 履约能力 综合实力 社会责任 业务连续性 (?:存储|空间|链|云计算信息|健康信息)安全 满意度? 服务质量 环保卫士 人类工效学 限量 (?:防腐蚀|防水|阻燃)(?:质量)?等级 品质验证 产品(?:安全|卫生|健康) [清保]洁服务 物业服务 配送服务 绿色供应链",
    "(?:管理|评价|服务|达标|测评|完善度){0,2}(?:体系){0,2}",
    "认证 体系证书 评价证书",
  ),
  "安全生产标准化[^，；。]{0,4}(?:证书|企业) 标准化良好行为 (?:FDA|CE)认证",
);
const WORK_RELATED = anyOf(
  "质量管理 环境管理 职业健康 IS[O0] 节能 环境标志 绿色 人员 负责人 项目经理 团队 以下 下列 许可证 有效的认证",
);

export const unrelatedCredential: Rule = {
  id: "unrelated-credential",
  summary: "以与履约无关的称号、评级或认证作为条件或加分",
  standards: { procurement: ["procurement-20-2", "order87-55-a"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    { words: STANDING, with: [anyOf(HOLDS, GIVES_POINTS, MUST)], near: [COUNTS], unless: ON_EVIDENCE },
    { words: phrase("漏洞库 漏洞共享平台", 20, "成员 单位"), with: [HOLDS] },
    {
      words: BOUGHT_CERTIFICATE,
      near: [COUNTS],
      unless: anyOf(ON_EVIDENCE, "^[^，；。]{0,8}$ 截图 或CE 网络[^，；。]*安全认证"),
    },
    {
      words: phrase(HOLDS, 20, "协会 学会 商会 联合会 分会", 50, CERTIFICATE),
      near: [SCORED],
      unless: ON_EVIDENCE,
      weak: true,
    },
    {
      words: "ITSS CMMI CCRC DCMM SPCA ITIL PMP 系统集成[^，；。]{0,8}资质 信息系统建设和服务能力",
      near: [COUNTS],
      unless: ON_EVIDENCE,
      weak: true,
    },
    { words: phrase(BIDDER, 4, HOLDS, 30, "证书 认证 资质"), with: [GIVES_POINTS], unless: WORK_RELATED, weak: true },
  ],
  reason: "该条款以“{words}”作为条件或评审因素，该项资信并非法定要求，与项目实际需要和合同履行缺乏直接关系。",
  suggestion: "建议删除该项要求；确需保留的，应说明其与本项目质量、履约的直接关系，并认可同等效力的证明。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "投标人获得“守合同重信用”证书的得2分。",
    "投标人具有履约能力评价体系认证证书的得2分。",
    "所投产品的厂商须具备国家漏洞库一级支撑单位资格。",
    "具有行业协会颁发的服务能力证书的得2分。",
    "物业服务供应商具有信息系统集成资质的得3分。",
    "投标人具有清洗保洁服务一级资质的得3分。",
  ],
  lawful: ["投标人具有质量管理体系认证的得2分。"],
};
