/** The issuer's own territory, everywhere else, and a firm's ties to a place. */

import { anyOf, notAfter, notBefore, phrase, sentence } from "./concept.ts";
import { FIRM } from "./parties.ts";

export const LOCAL = anyOf(
  notBefore(
    "本(?<![基成资文根样日]本)(?:地区?|省|市|县|区|州|旗|镇|乡|街道|园区|辖区|开发区|高新区|新区|自治区|行政区域?|土)",
    "场 级财政 外 以外 之外",
  ),
  notBefore(
    "我(?:省|市|县|区|州|旗|镇|园区) (?:◎{2,4}[省市州])?◎◎+(?:城区|市区|新区|[省市县区州旗])?",
    // A place in the name of a company or an exchange, such as the tender's agent, is no condition.
    "◎ [省市县区州]?以?外 [省市县区州] [^，；。、的内设有注登在或]{0,12}(?:有限(?:责任)?公司|交易中心)",
  ),
  notBefore("[省市县区州镇](?<![小社景厂校城院库]区|[超城]市)(?:域|域?范围)?内 [市县]域", "外"),
  "辖区内? 当地 属地 驻[市县区] 项目所在地 (?:采购人|招标人|工程)所在(?:[地省市县区]|城市) 项目所在[乡镇县市区]",
);

export const OUTSIDE = anyOf(
  "外(?<![内另此以之额海境国格意除]外)(?:地|省|埠|来(?!物种|务工|人口)|市(?!场)|县|区|阜)",
  "[省市县区州域](?<![小社景厂校]区|超市)(?:域|范围)?[以之]?外(?![资商贸国出墙])",
  notBefore(
    "异地 非本(?:地|省|市|县|区) 其他(?:地区|省市|省份|城市|县市|地市|市县) 不在[本我][地省市县区] 非◎◎ ◎◎[以之]?外(?![资商贸国])",
    "就医 养老 安置",
  ),
  "进[省市县区◎]◎?(?:企业|施工|建筑|备案|登记) 入[省市县区◎]◎?(?:企业|备案|登记)",
);

/** A place the size of a province or less, as the source of an award, a certificate or a track record. */
export const REGIONAL = anyOf(LOCAL, "全[省市县区]范围 长三角 珠三角 京津冀 大湾区 (?:华[东南北中]|西[南北]|东北)地区");

export const BRANCH = anyOf(
  "分支机构 分、?子?公司 子公司 项目公司 办事处 办事机构 常设机构 常驻机构 独立法人 法人(?:企业|公司|机构|实体|单位) 独立核算 中心支公司 支行",
  "(?:服务|售后|维修|经营|营业|运维|分支|办公)(?:机构|网点|站点?|中心|场所|场地|用房|地点|点) 固定的?(?:场所|办公|营业|经营) 门店 仓库 仓储 生产基地 配送中心 备件库 总部",
);

export const PAYS_TAX = anyOf(
  "纳税(?!人) 缴税 交税 完税 税务(?:登记|征管|关系) 税收(?:关系|征管|征收|解缴|户管|落在) 税源 (?:缴纳|实缴|上缴|缴交|解缴|入库)[^，；。]{0,6}税",
);
export const IN_STATISTICS = anyOf(
  "纳统 入统 统计(?:关系|归属|核算|口径) 在地统计 (?:纳入|计入|列入)[^，；。]{0,14}统计 入库统计",
  "列统 (?:纳入|列入|进入|新入)[^，；。]{0,6}(?:规模以上|限额以上|规上|限上)[^，；。]{0,6}库 (?:规上|限上|升规|上规|上限)[^，；。]{0,6}入库",
);
const PAYS_INSURANCE = phrase("缴纳 缴交 参加", 4, "社保 社会保险");
const SEAT = anyOf(
  "注册地址? 登记地 住所地? 注册登记地 工商登记 工商注册 商事登记 税务(?:登记|征管|关系) 统计关系 纳税地 财政级次 纳税关系 税收关系 总部",
);
const MOVES_IN = anyOf("迁入 迁至 迁到 迁回 迁来 迁移至 落户 变更至 变更到 转入 转至 转到 转移[至到] 落地 落在 搬迁至");

export const REGISTERED_LOCALLY = anyOf(
  phrase("在 于", 3, LOCAL, 12, "注册(?![资会建造工监安测商证用账]) 登记(?![失求]) 设立的 成立的"),
  phrase(LOCAL, "依法? 工商 登记", "注册 登记"),
  phrase(LOCAL, "(?:范围)?内?(?:依法)?(?:注册(?![资会建造商])|登记的|法人)"),
  "在市本级(?:注册|登记)",
  sentence(anyOf(SEAT, "注册 登记"), 20, "在 位于 属于? 为", 2, LOCAL),
);

export const TAXED_LOCALLY = phrase(notAfter("由 向", LOCAL), 12, anyOf(PAYS_TAX, "结算"));
export const COUNTED_LOCALLY = anyOf(
  phrase("纳入 计入 列入", LOCAL, 12, "统计 核算"),
  phrase(LOCAL, 10, IN_STATISTICS),
);
export const INSURED_LOCALLY = anyOf(phrase(LOCAL, 8, PAYS_INSURANCE), phrase(LOCAL, 2, "社保 社会保险"));
export const MOVED_IN = anyOf(
  phrase(MOVES_IN, 2, LOCAL),
  phrase("从 由", OUTSIDE, "迁入 引入 引进"),
  phrase(OUTSIDE, "新?(?:迁入|引进)的"),
  "新(?:落户|迁入|注册落户) 整体迁入 落户(?:奖|补贴|补助) 迁入的",
);

export const LOCAL_BRANCH = anyOf(
  phrase(
    LOCAL,
    10,
    "设立 设有 设置 设 成立 注册 登记 开设 开办 组建 建有 建立 拥有 具有 具备 备有 配备 租赁 有",
    14,
    anyOf(BRANCH, "公司"),
  ),
  phrase(BRANCH, 6, "设在 位于 建在 须在 应在", 2, LOCAL),
  phrase("具有 具备 设有 设立 拥有 有 提供 完成", LOCAL, 4, BRANCH),
  "(?:本地|属地)化(?:的)?(?:服务(?:机构|网点|团队|能力)|注册|经营|公司)",
);

export const TRACK_RECORD = anyOf("业绩 案例 (?:项目|服务|工作|施工|从业|承办)(?:经验|经历) 经验 经历");
export const HONOUR = anyOf(
  "奖项 获奖 荣誉 表彰 表扬 称号 [^，；。]{1,3}杯 优质工程 名牌 著名商标 质量奖 文明工地 先进(?:单位|企业) 优秀企业",
);

export const LOCAL_RECORD = anyOf(
  phrase(REGIONAL, 18, anyOf(TRACK_RECORD, HONOUR, "奖(?![励补金惩])")),
  phrase(REGIONAL, "境?内?的?", "同类 类似", "项目 工程"),
  phrase(REGIONAL, 8, "完成 承担 承接 承建 承办 实施过 做过 服务过 中标过", 16, "项目 工程 业务 服务"),
  phrase("完成 承担 承接 承建 承办 做过 服务 参与 主持 担任 代理", "过", 6, REGIONAL),
  phrase(TRACK_RECORD, 10, "在 限于 为 位于 来自", REGIONAL),
  phrase("份 个 项 与", "(?:以上)?与?", REGIONAL, 14, "的", 6, "合同"),
);

export const GOODS = anyOf(
  "产品 商品 货物 材料 建材 设备 装备 原料 原材料 农产品 食材 食品 药品 器械 汽车 车辆 车型 整车 品牌 零部件 家电 家具 苗木 种子 种苗 饲料 化肥",
  "水泥 混凝土 砂石 钢材 煤炭? 矿石? 生猪 猪肉 肉品 肉类 蔬菜 水果 粮食 [白啤]酒 酒类 茶叶 卷烟 奶 组件 软件",
);

export const LOCAL_GOODS = anyOf(
  phrase(LOCAL, 8, "生产 制造 出产 研发 加工 产的", 8, GOODS),
  phrase(notAfter("在 于", LOCAL), 6, anyOf(GOODS, "货源")),
  phrase(LOCAL, "生产(?![经安总]) 制造(?!业) 产(?![业值权学能生出]) 造(?!价)"),
  phrase("产地 生产地 原产地 出自 产自", 4, LOCAL),
  "(?<![房土外异本基])地产(?![业开项商市公企生])",
);

export const OUTSIDE_GOODS = phrase(anyOf(OUTSIDE, "进口"), 10, GOODS);
export const LOCAL_FIRM = anyOf(phrase(notAfter("在 于 来 到", LOCAL), 8, FIRM), phrase(REGISTERED_LOCALLY, 8, FIRM));
export const OUTSIDE_FIRM = anyOf(
  phrase(OUTSIDE, 10, anyOf(FIRM, "单位 机构 车辆 队伍")),
  phrase(SEAT, 2, "在 位于", OUTSIDE),
  phrase(SEAT, "不在", LOCAL),
  phrase(OUTSIDE, "注册 登记"),
);
