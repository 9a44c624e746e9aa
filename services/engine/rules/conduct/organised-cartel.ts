import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { A_FEW_FIRMS, MUST, MUST_NOT, URGES } from "../../concepts/demands.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const organisedCartel: Rule = {
  id: "organised-cartel",
  summary: "Firms are led to share markets, limit output or act as one",
  standards: { policy: ["measures-21-1", "measures-21-2"] },
  risk: "high",
  signs: [
    {
      words: phrase(
        "划分 划定 分配 分割 分为",
        10,
        "市场 销售区域 经营区域 (?:配送|服务|经营|供货|供应|销售)(?:片区|区域|范围) 客户 份额 片区",
      ),
      with: [FIRM],
      unless: "网格 监管 执法 标段",
    },
    {
      words: anyOf(
        "分片(?:配送|经营|供应|供货|包干经营) 划片(?:经营|供应|配送|供气|服务)",
        phrase(MUST_NOT, "跨区域? 跨片区? 越界", 2, "经营 销售 配送 供货 供应 揽"),
      ),
      unless: "许可",
    },
    {
      words: phrase(
        "统一 协商 商定 共同 协同 一致 联合 约定",
        2,
        "价格 售价 定价 报价 涨价 提价 调价 收购价 限产 减产 停产 抵制",
      ),
      with: [anyOf(FIRM, "协会 联盟 会员")],
      unless: "串通 查处 打击 不得 严禁 禁止",
    },
    {
      words: phrase(
        "限产保价 产量配额 销售配额 轮流(?:停产|生产|供货|中标) 价格(?:同盟|联盟|自律|公约) 自律价 不打价格战",
      ),
    },
    {
      words: "抱团(?:经营|定价|销售|发展) 联营(?![等、]) 联合体经营 统一(?:销售|结算|调度|接单|派单)",
      with: [anyOf(URGES, MUST), FIRM],
      weak: true,
    },
    {
      words: sentence("签订 签署 达成 订立", 14, "公约 协议 备忘录 承诺书", 30, "价格 产量 份额 区域 降价 低价"),
      with: ["协会 联盟 组织 召集 牵头"],
      weak: true,
    },
    { words: phrase("抵制 制止", 30, "低价 降价"), weak: true },
    { words: sentence("抵制", 30, "低价促销 降价促销 低价竞争"), unless: "低于成本 倾销" },
    { words: phrase("商定 约定", 4, "份额 业务比例 产量") },
    {
      words: anyOf(
        "(?:同步|同时|同日)(?:调价|涨价|提价|停窑) 轮流(?:开工|停窑|接单|排班) 统一对外报价 步调一致 集体(?:停止供货|涨价|抵制) 一致的调价",
        phrase("互不 不[得准](?:互相?|相互)", "争夺 争抢 争取 挖", 8, "客户 生源 客源 用户"),
      ),
      unless: "查处 打击 串通",
    },
    {
      words: sentence(
        "联合经营 联营 合并为 联合体 联盟 统一(?:排班|调度)",
        30,
        "(?:收入|收益|营收|利润)[^，；。]{0,8}(?:分配|分成) 分配(?:收益|收入|利润) 平分",
      ),
      with: [FIRM],
      unless: "农户 村集体",
      weak: true,
    },
    {
      words: sentence(
        "公约 协议 协定 备忘录 共识",
        20,
        "约定 承诺 明确",
        12,
        "最低(?:收费|价|售价) 同一售价 统一涨价 各自[^，；。]{0,4}区域 费不低于",
      ),
    },
    {
      words: sentence(A_FEW_FIRMS, 10, "分别负责 各负责 各自", 14, "片区? 区域 销售"),
      with: ["供应 供货 销售 配送 经营"],
      weak: true,
    },
  ],
  excuses: ["open-competition"],
  reason: "该条款提出“{words}”，以行政手段组织或引导经营者协调价格、产量或分割市场，可能促成垄断协议。",
  suggestion: "建议删除“{words}”的安排，由经营者自主决定价格、产量、销售区域和合作对象。",
  unlawful: [
    "由协会组织各搅拌站统一售价，避免相互压价。",
    "各液化气企业按乡镇划分经营区域，不得跨区销售。",
    "全县砖瓦企业实行产量配额，由协会按月下达。",
    "交通运输局协调各客运企业组成线路联营体，票款统收统分，任何一家不得单独降价或者加班次。",
    "组织本县八家石材企业签署产销协同协议，约定各自的销售区域和最低出厂价，协议由经信局监督履行。",
    "共同抵制外来平台的低价销售。",
    "各会员单位要坚决抵制低价促销。",
    "由协会召集各砖厂商定产量。",
    "各气站应当同步调价。",
    "各培训机构之间互不争抢生源。",
    "引导各客运公司联合经营，收入按车辆数分配。",
    "组织各洗染店签订行业公约，约定最低收费。",
    "四家配送企业分别负责东西南北四个片区的供货。",
  ],
  lawful: ["严禁行业协会组织会员统一价格。", "严厉查处经营者同步涨价的串通行为。", "支持企业以合资、联营等形式发展。"],
};
