import { anyOf, notBefore, phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const FAMOUS = "(?:国际|国内外?|全国|世界|全球|行业|进口|合资)?(?:知名|一线|著名|十大|名优|顶级)(?:品牌|厂[家商])";

export const famousOrImported: Rule = {
  id: "famous-or-imported",
  summary: "要求知名品牌、进口部件，或各类产品为同一品牌",
  standards: { procurement: ["procurement-20-6", "procurement-20-8", "procurement-20-3"], tender: ["bidding-32-5"] },
  risk: "medium",
  signs: [
    { words: anyOf(FAMOUS, "驰名商标 中国名牌") },
    {
      words: notBefore(
        anyOf(phrase("采用 选用 使用 须为 应为 必须是 配备?", 14, "进口"), "(?<=^|[，；：、])(?:原装)?进口"),
        "[，；。：）”处端和、与的/] $ 产品 货物 设备 温度 压力 [管口直尺]径? 环节 关税 代理 许可 增值 商 报关 手续 医疗",
      ),
      unless: "国产 [如若] 不[接得允] 拒绝 报关 海关 出口",
      outside: ["contract", "forms", "standard", "notice"],
    },
    { words: phrase("[德美英法]国 日本 意大利 瑞[士典] 韩国 欧洲", "原装 进口 原产 品牌"), unless: "同等 相当" },
    {
      words: phrase("[为须与][^，；。]{0,24}", "同一?品牌"),
      unless: "投标人 供应商 核心产品 业绩 更换 替换 备[品件用] 型号",
      weak: true,
    },
  ],
  reason: "该条款要求“{words}”，以品牌的名气、产地或一致性代替质量指标，排斥了能够满足需求的其他产品。",
  suggestion:
    "建议删除该项表述，改为写明材质、性能和接口标准；确需采购进口产品的，应依法报经核准，且不得排斥国产产品。",
  rewrite: [
    [phrase("(?<=采用|选用|使用)", FAMOUS, "的?(?=[^，；。、（]{2})"), ""],
    ["(?<=采用|选用|使用)(?:[德美英法]国|日本|意大利)?(?:原装)?进口的?(?=[^，；。、（品]{2})", ""],
  ],
  unlawful: ["所投电脑须为国际一线品牌。", "面料采用进口超纤皮。", "压缩机为德国原装。", "显示器须与主机为同一品牌。"],
  lawful: ["本项目不接受进口产品。", "多家投标人所投核心产品为同一品牌的，按一家计算。"],
};
