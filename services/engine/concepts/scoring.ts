/** What a tender scores, and the words around it. */

import { POINTS } from "./bidding.ts";
import { anyOf, notBefore } from "./concept.ts";

/** The clause earns points, or the list or table that it stands in does. Use it under `near`. */
export const SCORED = anyOf(POINTS, "评[审标]标准 [得计加][\\d.]+%");
/** The same, or it decides who may bid. */
export const COUNTS = anyOf(
  SCORED,
  "资格(?:条件|要求|审查) 资质要求 业绩要求 [★▲] 实质性 (?:投标人|供应商|申请人|业绩)[^，；。]{0,8}(?:须|应当?[具有为是至])",
);
/** The points that this very clause gives. */
export const GIVES_POINTS = anyOf("[得计加给记][\\d.]+%?分 [得加][\\d.]+% 不[得加]分 [，：（][\\d.]+分 得满分");

export const HOLDS = anyOf("具有 具备 拥有 持有 取得 获得 荣获 获评 通过 提供 入选 被评为");
export const DID_WORK = anyOf("具有 具备 提供 承担 承接 承办 承建 完成 服务过 参与 担任 主持 实施过 做过 代理 为");
export const EXPERIENCE = anyOf("业绩 案例 经验 经历 (?:同类|类似)(?:项目|合同|工程)");

/** It only heads an item, or says which papers prove a point that another clause gives. */
export const ON_EVIDENCE = anyOf(
  "^(?:以上|上述|如?未|如果?|若|注：|不具有|证明[材文资]|评分依据|同一|需?同时提供|[须需]?提供(?:以上|上述|相关|有效))",
  "^[^，；。]{0,30}情况(?:（[^）]*）)?：?$ 要求提供 关键页[^，；。]{0,8}无法 不清晰 无法(?:识别|判断|辨认) 证明(?:材料|文件|资料)[为：须需]",
);
/** A model answer, a blank form or a declaration. */
export const FILLED_IN = anyOf("我(?:公司|方|单位|司)(?:承诺|保证|声明) 格式自[定拟] 填写 注明 列明 标明 写明");

export const KIND_OF_CLIENT = notBefore(
  anyOf(
    "(?:副省级|省会|地级|一线)[^，；。]{0,8}城市 直辖市 [国党行][家政]机关 机关 政府(?!采购|购买) 党委 事业单位 财政(?:部门|局) 街道办 国有(?:企业|单位) 国企 央企 上市公司 \\d+强企业",
    "三甲 [二三]级(?:及?以上|甲等)*(?:综合|公立)?(?:医院|医疗机构) 公立医院 高校 高等院校 本科院校 中小学 公安 法院 检察 监狱 税务 部队 武警 军队 兵团 中石[油化] 海关 银行 金融机构 电网 烟草 铁路 机场 地铁 轨道交通",
  ),
  "[^，；。]{0,26}(?:颁发|出具|认[定可证]|授予|核发|评[定选]|盖章|公章|网站|官网|备案|批准|处罚|[签印]发)",
);

export const MAKER = anyOf("厂家 厂商 制造商 原厂 生产商 生产企业 品牌方 总代理");
export const AFTER_WINNING = anyOf(
  "(?:中标|成交|中选)(?:之?后|\\d+) (?:合同签订|签订(?:施工)?合同)(?:之?[前后]|之日) 承诺[^，；。]{0,12}设立",
);

/** A whole clause that is one criterion of scoring, with its tiers, and neither a list's stem nor one of several criteria. */
export const ONE_CRITERION = anyOf(
  "^(?![^。]*(?:质量管理|环境管理|职业健康))[^：；、]*[得计加][\\d.]+%?分[^：；]*(?:；[^：；]{0,40}分)*[；。]?$",
  "^[^：；、，]{4,30}(?:证书|认证)[；。]?$",
);
