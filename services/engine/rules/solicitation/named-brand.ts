import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST, ONLY } from "../../concepts/demands.ts";
import { GIVES_POINTS } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const ALLOWS_OTHERS = anyOf(
  "同等 同档 相当 仅供 仅作 不限 不作限定 不指定 不同品牌 现有 原有 (?:须|应|请|需)[^，；。]{0,10}(?:填写|注明|列明|标明|写明)",
);

export const namedBrand: Rule = {
  id: "named-brand",
  summary: "指定品牌，或限定在几个品牌之中",
  standards: { procurement: ["procurement-20-6", "procurement-20-3"], tender: ["bidding-32-5"] },
  risk: "high",
  signs: [
    {
      words: anyOf(
        phrase("指定 限定 推荐 参考 建议 备选", "的?品牌", "为 ：(?![/无]|$) 有 包括 如下 范围 中 之一"),
        "品牌(?:范围|要求)：(?![/无]|$)",
      ),
      unless: ALLOWS_OTHERS,
    },
    {
      words: phrase("品牌 商标", "须为 应为 必须[为是选] 限定? 仅限 指定为 要求为 须从 应从 须在 应在 须选"),
      unless: anyOf(ALLOWS_OTHERS, "同一 一致 相同"),
    },
    {
      words: phrase(anyOf(MUST, ONLY), 4, "采用 选用 使用 为 是 提供", 12, "品牌 牌 商标"),
      unless: anyOf(ALLOWS_OTHERS, "侵 同一?品牌 相同品牌 知名 一线 [示铭标识工挂胸车门号]牌 品牌[、型]"),
      weak: true,
    },
    { words: phrase("推荐品牌", 4, "内 中", 8, GIVES_POINTS) },
    { words: phrase("推荐 建议", "选用 采用 使用", 16, "品牌"), unless: ALLOWS_OTHERS },
    { words: phrase("品牌", 2, "不得 不可 不允许", "更改 更换 替换"), unless: "中标 合同 投标文件" },
    { words: phrase("不接受 不允许 不得使用", "其他品牌 同档次 替代品牌") },
    {
      words: phrase("采用 选用 使用 须为 限用", "“?[^，；。、品铭标号门挂车奖盾胸工的”]{2,4}”?牌(?![照匾子号示])"),
      unless: anyOf(ALLOWS_OTHERS, "标识 标志 警示 告示 指示 公示"),
    },
    { words: phrase("[\\d两二三四五六][家个]", "的?", "品牌 产品", "中 内 之一"), unless: ALLOWS_OTHERS, weak: true },
    {
      words: anyOf(
        phrase("其他 其余 别的", "品牌 型号 车型", 8, "无效 拒收 不予 不接受 为零 不得分 代替"),
        "不允许同等替代 按此品牌",
      ),
      unless: "仅供",
    },
    { words: phrase(MUST, 14, "厂家独有 私有(?:加密)?协议 原开发商 注册商标"), unless: ALLOWS_OTHERS, weak: true },
  ],
  reason: "该条款规定“{words}”，指向特定的品牌或产品，排斥了能够满足需求的其他产品。",
  suggestion: "建议删除品牌的限定，改用功能和性能指标描述需求；确需举例才能说清的，应注明“或相当于”。",
  unlawful: [
    "空调品牌须为甲牌或乙牌。",
    "灯具品牌范围：欧朗、雷珩、佛岳。",
    "水泵建议使用南岳、凯澜品牌，阀门建议使用冠澜品牌。",
    "柴油发电机组：康明斯发动机配斯坦福发电机，品牌不得更改。",
    "低压断路器：施耐德MTZ系列，不接受同档次替代产品。",
    "外窗型材采用岭峰牌断桥铝。",
    "电缆须在远岚、宝岳、江澜三个品牌中选择。",
    "在推荐品牌表内选择的得5分。",
    "涂料须选用岚彩品牌。",
    "投标其他品牌的按无效处理。",
    "系统须具备某厂家独有的加速引擎。",
  ],
  lawful: ["空调品牌不限，能效等级不低于二级。", "施工现场应使用警示牌和围挡。", "投标人须注明所投产品的品牌和型号。"],
};
