import { anyOf, notAfter, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, MUST, PERFORMS, PREFERS, URGES } from "../../concepts/demands.ts";
import { AFFILIATE, FIRM, NAMED_FIRM, ONE_FIRM, PICKED_SELLER, STATE_OWNED } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const ASSIGNS = anyOf(
  "指定 交由 交给 交(?![易通纳付流换货投建运验]) 委托 归口 依托 授权 划归 发包给 确定由? 明确由? 统一由 均由 全部由 一律由",
);
const PROVIDER = anyOf(NAMED_FIRM, STATE_OWNED, "平台公司");

/** Every solicitation names the agency that runs it. */
const RUNS_THE_TENDER = anyOf(
  "代理服务费 集中采购机构 代理机构 交易中心 招标(?:代理|有限) 账户 质疑 中标的 (?:费用?|责任|损失|风险|后果|税金?)[^；。]{0,12}由 由[^，；。]{0,8}承担[^，；。]{0,8}(?:费|责任|损失)",
);

/** A whole name that is followed only by what the firm is to do, so that replacing it leaves sound grammar. */
const ASSIGNEE =
  /(?<=由|委托|交给)(?:(?!所属|下属|确定|由)[^，；。、]){2,20}?(?:公司|集团)(?=(?:负责|承担|承建|承保|实施|供应|提供|办理)。$)/;

export const designatedSupplier: Rule = {
  id: "designated-supplier",
  summary: "将业务指定给特定经营者",
  standards: { policy: ["measures-11-1"], procurement: ["procurement-20-6"], tender: ["bidding-32-5"] },
  risk: "high",
  signs: [
    {
      words: phrase(notAfter("提 成 递 缴 移 公 受", ASSIGNS), 6, NAMED_FIRM),
      unless: anyOf(RUNS_THE_TENDER, "责任单位 牵头单位 出资人职责 的优势"),
    },
    {
      words: phrase(ASSIGNS, 8, anyOf(PROVIDER, ONE_FIRM), 10, PERFORMS),
      unless: anyOf(RUNS_THE_TENDER, "由乙方"),
      weak: true,
    },
    { words: phrase("由", 4, NAMED_FIRM, 8, "统一 独家 一家 集中 全部 全权", 4, PERFORMS) },
    { words: phrase("由", 6, PROVIDER, 12, PERFORMS), unless: RUNS_THE_TENDER, weak: true },
    {
      words: phrase(BUYS, 6, NAMED_FIRM),
      with: [anyOf(MUST, PREFERS, URGES, "统一 全部")],
      unless: "投标[^，；。]{0,6}(?:编制|制作)",
    },
    { words: phrase(BUYS, 6, NAMED_FIRM), weak: true },
    {
      words: phrase(anyOf(MUST, "统一 全部"), 12, "到 在 向 从 与 同 通过 送", 3, NAMED_FIRM),
      unless: RUNS_THE_TENDER,
    },
    {
      words: phrase("指定 定点", "的?", 6, anyOf(FIRM, "品牌 厂 机构 平台 软件 产品 单位")),
      with: [anyOf(MUST, "统一")],
      unless: "(?:甲方|采购人)指定 接受处理 价格监测 媒体 网站 账户 地点 医保 医疗保险",
      weak: true,
    },
    {
      words: phrase(anyOf(FIRM, "单位 机构 平台"), "为 是 确定为", NAMED_FIRM),
      unless: "采购人 招标人 代理 采购单位 业主 系指",
      weak: true,
    },
    {
      words: phrase(
        NAMED_FIRM,
        2,
        "为 作为",
        16,
        "唯一(?!的?用户|的?编[号码]) 指定 独家 定点 承办 供货 供应商 合作 实施主体 运营 服务",
      ),
    },
    { words: phrase("安排在 定在 定点[在由] 集中[到在]", 4, NAMED_FIRM) },
    {
      words: sentence("其他 其余", 10, "出具 提供 生产 开具", 10, "不予(?:认可|采信|受理|接收|采用|报销)"),
      weak: true,
    },
    {
      words: phrase("由 委托 交 送 到 向 安排在 放在 依托", 4, AFFILIATE),
      unless: anyOf(RUNS_THE_TENDER, "责任单位 牵头 抽检 抽查"),
      weak: true,
    },
    {
      words: phrase(anyOf(BUYS, "由 到 在 向 从 交给 移交给 送"), 6, PICKED_SELLER),
      unless: anyOf(RUNS_THE_TENDER, "医保 医疗保险 国务院 国家"),
      weak: true,
    },
    {
      words: phrase("到 送 向 至 在", 2, NAMED_FIRM, 8, anyOf(BUYS, "办理 进行 开立 开户 检测 体检 维修 领购 完成")),
      unless: RUNS_THE_TENDER,
      weak: true,
    },
    {
      words: phrase("不得 不准 不要 不再 严禁", "另行 自行 擅自 另", "委托 选择 采购 选 找 购买 联系"),
      with: [anyOf(ONE_FIRM, AFFILIATE, "统一 指定")],
      unless: "转包 分包 集中采购 中标人",
      weak: true,
    },
    { words: phrase("继续由 仍由 沿用", "原 现有 现任 一期", 6, anyOf(FIRM, "单位")), weak: true },
  ],
  excuses: ["open-competition"],
  reason: "该条款规定“{words}”，未经公平竞争即将业务交给特定经营者，排除了其他经营者的交易机会。",
  suggestion:
    "建议删除对具体经营者的指定，改为由需求方自主选择；使用财政资金或配置公共资源的，通过招标等公平竞争方式确定。",
  rewrite: [[ASSIGNEE, "通过公平竞争方式确定的经营者"]],
  model: "____的承担单位，通过招标等公平竞争方式确定。",
  unlawful: [
    "全县农村公路养护工程统一交由甲路桥公司实施。",
    "各医院应当使用乙科技公司的收费系统。",
    "区属学校的食材，自秋季学期起由区农投公司集中配送。",
    "各公墓所需墓碑石材一律向某某石业公司订购。",
    "试剂须与指定厂家的型号完全一致。",
    "全区餐饮单位油烟在线监测设备的安装运维单位为甲环境公司。",
    "甲银行为本次购房补贴的唯一发放银行，购房人须在该行办理按揭。",
    "各预算单位的公务用车加油，定在甲石油公司所属站点。",
    "食品从业人员健康检查定在某某体检门诊部进行，其他医疗机构出具的健康证明不予认可。",
    "各开发企业的房屋面积测算一律由县住建局下属的测绘中心办理。",
    "企业应当委托经我局认可的评价机构编制报告。",
    "校车年度保养一律送鸿泰汽车服务公司进行。",
    "食堂大米由县粮油配送中心供货，各校不得另行采购。",
    "下一周期的路灯养护继续由原养护企业承担。",
  ],
  lawful: [
    "通过公开招标确定农村公路养护单位。",
    "任何部门不得指定甲公司承担检测业务。",
    "检验检测机构由企业自行选择，主管部门不作推荐。",
    "健康服务公司应当公示收费项目。",
    "鼓励会员单位购买楼宇供公司自用。",
  ],
};
