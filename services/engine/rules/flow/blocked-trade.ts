import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, PREFERS } from "../../concepts/demands.ts";
import { GOODS, LOCAL, OUTSIDE, OUTSIDE_FIRM, OUTSIDE_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const blockedTrade: Rule = {
  id: "blocked-trade",
  summary: "阻止商品进入本地或运往外地",
  standards: { policy: ["measures-13-2"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        OUTSIDE_GOODS,
        14,
        "不得 禁止 不准 严禁 不予",
        10,
        "进入 销售 流入 入境 使用 运入 上市 调入 经营",
      ),
      unless: "疫 投标",
    },
    {
      words: phrase("不得 禁止 不准 严禁 限制 严控 阻止 拦截 劝返", 8, OUTSIDE_GOODS),
      unless: "疫 投标 采购人 本项目",
    },
    {
      words: phrase(
        "不得 禁止 不准 严禁 严防 限制 严控",
        12,
        anyOf(
          "外运 (?<!对)外销 (?<!对)外售 外流 运出(?!租) 出[县市省]",
          phrase("销往 运往 售往 卖给 调往 供应 向 销售到 转移到", 2, OUTSIDE),
        ),
      ),
      unless: "疫 危险废物 垃圾",
    },
    {
      words: phrase("设卡 设置关卡 设立检查站 设立卡点 设置卡点"),
      with: [anyOf(OUTSIDE, "外运 进入")],
      unless: "疫 超限",
    },
    {
      words: phrase(
        anyOf(MUST, PREFERS, "全部"),
        4,
        "供应 保障 满足 销售给 交售给? 在",
        LOCAL,
        4,
        "企业 加工 销售 使用 需求 转化",
      ),
      with: [GOODS],
      weak: true,
    },
    {
      words: phrase("不得 禁止 不准 严禁 不许", "转让 过户 出售 卖 运 销售 调运", "到 至 给 往", OUTSIDE),
      unless: "疫 危险废物 垃圾",
    },
    { words: phrase(OUTSIDE_GOODS, 12, "总量控制 限量 配额"), unless: "疫" },
    {
      words: sentence(anyOf(OUTSIDE_GOODS, OUTSIDE_FIRM, "外地客商"), 8, "不得 不准", "供应 进[村入] 收购 设点"),
      unless: "疫",
      weak: true,
    },
    { words: sentence(MUST, 4, "在", LOCAL, 6, "利用 转化 加工 销售", 12, OUTSIDE), weak: true },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，阻碍商品、要素进入本地市场或向外地输出。",
  suggestion: "建议删除“{words}”的限制，保障符合法定标准的商品、要素跨区域自由流通。",
  strikes: true,
  unlawful: [
    "本县开采的砂石一律不得销往县外。",
    "外地水泥不得进入本县销售。",
    "禁止外地啤酒在城区餐饮店销售。",
    "在出县路口设卡，检查原木外运情况。",
    "矿山企业的原矿须在县内完成加工，就地转化率不低于八成。",
    "本区的排污权指标不得转让给区外企业。",
    "对外地水泥进入本县实行总量控制。",
    "县外水泥不得供应本县工地。",
    "尾矿应在本市范围内利用，不得交给市外企业。",
  ],
  lawful: ["鼓励本县农产品销往县外市场。"],
};
