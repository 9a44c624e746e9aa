import { BRAND } from "../../concepts/brands.ts";
import { anyOf, notBefore } from "../../concepts/concept.ts";
import { FILLED_IN } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

/** The buyer's own equipment may be named, as may what new equipment must work with. */
const ALREADY_THERE = anyOf(
  "现有 原有 已有 已建 在用 现状 利旧 现运行 迁移 投保 维保(?:设备|清单|范围) 运维(?:设备|清单|对象) 设备台账",
);
const ONLY_AN_EXAMPLE = anyOf(
  "同等 同档 相当 仅供 仅作 不限 不指定 兼容 适配 对接 浏览器 支持[^；。]{0,60}(?:系统|数据库|平台|芯片|架构|协议|品牌|厂[家商]|环境) 主流 支持[^，；。]{0,30}、 漏洞 正版化 应用市场 例如 比如",
  FILLED_IN,
);

/** Letters that open the number of a standard, a grade of material or an interface, and not of a model. */
const NOT_A_MODEL =
  "(?!GB|G[AJM]|IS[O0]|IE[CE]|[QJHYSCD][BGJTYZ]|EN|RS|RJ|IP|DN|SUS|S?[QH]\\d|HRB|USB|DDR|[AD]C|CAT|SM|SHA|AES|RSA|RAID|Ra|PM|[CMXT]\\d\\d?(?!\\d))";
/** An unknown maker shows by the model that follows its name, as in 采用岚峰LF-200. */
const NAME_AND_MODEL = `(?<=采用|选用|使用|型为|[：；])[^\\x00-\\x7f，；。：、的于为和或及持合用准]{2,3}${NOT_A_MODEL}[A-Z]{1,4}-?\\d{3,4}(?![\\d.]*[*×x])`;

export const bareBrand: Rule = {
  id: "bare-brand",
  summary: "技术要求中直接写出品牌、型号",
  standards: { procurement: ["procurement-20-6", "procurement-20-3"], tender: ["bidding-32-5"] },
  risk: "medium",
  signs: [
    {
      words: NAME_AND_MODEL,
      unless: ONLY_AN_EXAMPLE,
      unlessUnder: ALREADY_THERE,
      outside: ["forms", "contract", "standard", "notice"],
      weak: true,
    },
    { words: BRAND, unless: anyOf(ONLY_AN_EXAMPLE, "地[址点] [路街]\\d+号 大厦 有限公司"), unlessUnder: ALREADY_THERE },
    {
      words: notBefore("(?<!规格|品牌.?)型号：[^，；。：]{0,4}?[A-Z]{2,}-?[A-Z]*\\d{2,}", "[\\d.]*[*×x]"),
      unless: anyOf(ONLY_AN_EXAMPLE, "电缆 线 管 钢"),
      unlessUnder: ALREADY_THERE,
    },
    {
      words: notBefore(
        "(?:^|[，；：、.\\d])(?:[^，；。：]{0,4})品牌(?:[/、及和]?(?:型号|规格))*：",
        "[，；。/（_×X*-] $ 无 不 自 详见 由 国产 国内 规格 型号 数量 投标 供应商 按 应 须 需 [^，；。]{0,4}：$",
      ),
      unless: ONLY_AN_EXAMPLE,
      unlessUnder: ALREADY_THERE,
      outside: ["forms"],
    },
  ],
  reason: "该条款写明“{words}”，是特定厂商的品牌或型号，其他厂商的同类产品因此无法响应。",
  suggestion: "建议删除品牌、型号，改用通用的性能指标描述，如处理器写明核数和主频，材料写明牌号标准和规格。",
  unlawful: [
    "处理器：酷睿i7-13700，内存16GB。",
    "显卡：RTX4060，显存8GB。",
    "报警主机采用岚湾GST5000系列。",
    "品牌：岚峰，数量20台。",
    "主机型号：HXK-2000，须原厂原装。",
  ],
  lawful: ["处理器不少于8核，主频不低于2.5GHz。", "新购设备须与现有华为交换机互通。", "品牌：不限，数量20台。"],
};
