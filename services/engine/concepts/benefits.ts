/** What a government can give, and what it may tie the gift to. */

import { anyOf, phrase } from "./concept.ts";
import { LOCAL } from "./locality.ts";

export const MONEY = anyOf(
  "奖励 奖补 补贴 补助 资助 贴息 奖金 返还 返奖 (?:扶持|专项|财政|引导|奖扶|发展)资金 资金(?:支持|扶持) 财政(?:支持|扶持) 扶持金 奖[\\d.]+万 消费券",
);
export const BENEFIT = anyOf(
  MONEY,
  "扶持 优惠 减免 倾斜 (?:给予|予以|重点|优先)[^，；。]{0,6}支持 享受[^，；。]{0,8}政策",
);
export const GRANTS = anyOf("给予 予以 发放 安排 拨付 享受 兑现 奖励 补助 补贴 投向 用于 支持 落实 提供");

/** Tax, under its own name and under the names that stand in for it. */
export const TAX_CONTRIBUTION = anyOf(
  "(?:地方|财政|财力|经济|税收|综合|经营|[省市县区]级|[市县区]本级|税务|纳税)(?:发展|实际)?贡献 地方(?:留成|留存|所得|实得|分成|财力|留用|收入) [省市县区镇]级?(?:留成|留存|实得|分成|所得) 留成部分 财力留成",
  phrase("对", LOCAL, 4, "贡献"),
);
export const TAX = anyOf(
  "增值税 所得税 房产税 土地使用税 契税 印花税 营业税 城建税 资源税 消费税 车船税 耕地占用税 环保税 税收 税款 税金 税费 税额 税负",
);
export const TAX_PAID = anyOf(
  "纳税(?:总?额|金额|规模|排名|增量|增幅|增长|贡献|大户|前\\d|[达超满不首\\d]) (?:税收|税金|税款)(?:总?额|增量|增幅|增长|排名|强度|[达超满首\\d]|不[低少]于) 亩均税收 入库税",
  phrase("缴纳 实缴 上缴 所缴 已缴 缴交 入库 新增 所纳", 8, TAX),
);

export const RELIEF = anyOf(
  "减免 免征 免收 免缴 免交 免除 减征 减收 减半 减按 缓征 缓缴 缓交 停征 停收 暂缓(?:征收|缴纳) 不予?征收 暂不(?:征收|收取|缴纳) 零收费 全免 少缴 下限(?:收取|征收) 折(?:收取|征收) %(?:收取|征收|缴纳|计征)",
);
export const REFUND = anyOf(
  "返还 退还 返给 返奖 奖返 退回 返回 先征后[返退补奖] 即征即[退返奖] 列收列支 先[缴交]后[返补奖退] 等额(?:奖励|补助|补贴|扶持)",
);

export const PUBLIC_CHARGE = anyOf(
  "行政事业性?收费 行政性收费 政府性基金 规费 配套费 易地建设费 人防[^，；。]{0,4}费 教育费?附加 水土保持补偿费 (?:耕地)?开垦费 植被恢复费 污水处理费 垃圾处理费 水资源费 不动产登记费 残保金 残疾人就业保障金 水利建设基金 文化事业建设费 过户手续费 占道费",
);
export const SOCIAL_INSURANCE = anyOf("社会保险 社保 (?:养老|医疗|失业|工伤|生育)保险 五险");

export const LAND_REVENUE = anyOf(
  "土地(?:出让)?(?:价款|收益|收入|款) 出让金 出让(?:价款|收入|收益) 海域使用金 矿业?权[^，；。]{0,4}(?:收益|价款) 有偿使用(?:收入|费)",
);
export const RESOURCE = anyOf(
  "用地 土地 供地 地价 用能 能耗 用电 用水 用气 排污权? 排放指标 环境容量 矿产 采矿权 用海 用林 厂房 办公用房 信贷 数据资源 要素 砂石资源 建设指标",
);
export const PRICE = anyOf(
  "价格 售价 定价 收费标准 收费 报价 运价 房价 票价 租金 单价 [电水气热]价 费率 服务费 均价 出厂价 零售价 收购价 批发价 结算价",
);
