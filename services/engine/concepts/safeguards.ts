/** Words by which a clause shows itself lawful. */

import { anyOf, notAfter, phrase, sentence } from "./concept.ts";
import { OUTSIDE } from "./locality.ts";

export const OPEN_COMPETITION = notAfter(
  "不[^，；。]{0,6} 无[需须][^，；。]{0,4} 免[予于]? 未[^，；。]{0,4} 由其",
  "公开(?:招标|遴选|竞争|征集|比选|选聘|竞价|挂牌) 竞争性?(?:方式|程序|磋商|谈判) 招标(?:等)?方式 (?:通过|经)(?:招标|政府采购|招投标) 招拍挂 招标、?拍卖 依法(?:招标|采购) 随时(?:申请|加入|入库)",
);

export const EQUAL_TREATMENT = anyOf(
  "一视同仁 同等(?:对待|待遇|享受|适用|参与) 平等(?:对待|参与|享受|适用|获得|进入|准入|使用) 不作?区分 [不无]论(?!资金来源|投资来源|参数) 不分(?:所有制|地域|本地|注册地) 各类所有制 [省市县区]内外",
  phrase("同一 相同 同样", 4, "标准 条件 政策 程序 指标 办法"),
  sentence(OUTSIDE, 24, "相同 一致 一样"),
  "同等(?:计分|认可|享有) 机会均等",
  phrase("注册地 所有制 品牌 产地 地域 地区 所在地 地点 规模", 8, "不限 不作(?:要求|限制)"),
  phrase("不限 不受", 8, "注册地 所有制 品牌 产地 地域"),
);

export const FREE_CHOICE = anyOf(
  notAfter("不得 不准 不再 禁止 严禁", "自主 自行(?:选|决定|确定|委托|采购|购买|安排) 自愿 自选 自由 自定"),
  "均可 都可 亦可 也可以? 即可 任何一?[家个] 任一 所有(?:符合|企业|供应商|投标人|经营|品牌) 各类(?:企业|经营|市场|主体|社会) 由市场 协商(?:确定|约定) 还是",
);
export const SAMENESS = anyOf("相同 同样 一致 同一 同等(?!条件|情况) 平等 一样 互认 均等");
export const OPENS_UP = anyOf(
  "终止 解除 作废 撤回 收回 放开 开放 恢复 停收 退还 退回 取消 不再 改按 改为 重新(?:公开|招标|组织)",
);

/** Licences and standing that national law itself demands. */
export const STATUTORY_REQUIREMENT = anyOf(
  "依法 法定 国家(?:标准|规定|规范) 强制性 (?:经营|生产|服务|运输|施工)许可证? 执业(?:证|资格|许可) 注册证 相应的?(?:资质|资格) 具备资质 失信 违法",
);
/** Preferences that national law itself lays down. */
export const STATUTORY_PREFERENCE = anyOf(
  "中小企业 小微 小型、?微型 残疾人 监狱企业 节能产品 环境标志 绿色产品 本国产品 脱贫地区",
);
/** Tax preferences that national law lays down, which local texts often restate. */
export const NATIONAL_TAX_POLICY = anyOf(
  "小型微利 小微 小规模纳税人 加计扣除 加速折旧 留抵 出口退税 西部大开发 软件产品 资源综合利用 技术转让 残疾人 个人所得税专项",
  "(?:落实|执行)[^；。]{0,30}(?:政策|规定) 按照?(?:有关|相关|国家|税法)?规定 依法 国家[^，；。]{0,8}(?:政策|规定) 财税〔 税务总局 国务院 高新技术企业[^；。]{0,24}15% 确有困难",
);
export const INTERNAL_AFFAIRS = anyOf("机关 公务 政务 档案 预算 编制 干部 牵头 配合 职责 负责解释 考核 会议 统计 报送");
export const PUBLIC_ORDER = anyOf("安全 消防 污染 噪声 防汛 疫 应急 卫生 秩序 停放 垃圾 保护区 事故 隐患");
/** What a firm did wrong, for which it may fairly be shut out. */
export const WRONGDOING = anyOf("失信被执行 弄虚作假 骗取 套取 被(?:依法)?(?:吊销|撤销|取消) 没收违法所得 明令淘汰");
/** Tells how things stand, and lays nothing down. */
export const REPORTS_FIGURES = anyOf("同比(?:增长|下降) (?:现有|共有)[^，；。]{0,10}\\d+[家户]");
