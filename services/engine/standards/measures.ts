import { citeArticle, itemised, type Standard } from "./instrument.ts";

const TITLE = "公平竞争审查条例实施办法";

const ITEMS = itemised("measures", TITLE, [
  {
    article: 9,
    category: "market-access",
    parent: "regulation-8-1",
    items: [
      "自行另设具有准入性质的负面清单",
      "自设准入许可，或借备案、目录、认证等名义实行先批准后经营",
      "擅自增加准入审批环节，或使事前备案具有审批效力",
      "擅自增设禁入事项，或对资质、股权、业态等实施准入限制",
      "擅自对市场准入实行临时管控",
      "以其他方式在负面清单之外设定审批",
    ],
  },
  {
    article: 10,
    category: "market-access",
    parent: "regulation-8-2",
    items: [
      "无法定依据创设特许经营权或借此增设许可",
      "特许经营者未经公平竞争程序产生",
      "特许经营期限的约定或变更不合法",
      "特许经营权的设立、授予存在其他违法情形",
    ],
  },
  {
    article: 11,
    category: "market-access",
    parent: "regulation-8-3",
    items: [
      "明示或暗示交易对象应为特定经营者",
      "以所有制、注册地、组织形式等条件圈定交易对象",
      "以不合理的名录或备选库圈定交易对象",
      "以奖惩手段促使他人与特定经营者交易",
      "以其他方式限定交易对象",
    ],
  },
  {
    article: 12,
    category: "market-access",
    parent: "regulation-8-4",
    items: [
      "准入条件明显缺乏必要性或高于实际需要",
      "准入、退出条件因所有制、注册地、组织形式或规模而异",
      "对注销、破产、转让等退出行为违法设限",
      "准入、退出条件存在其他不合理或不公平情形",
    ],
  },
  {
    article: 13,
    category: "free-flow",
    parent: "regulation-9-1",
    items: [
      "对外来商品适用不同的技术、检验要求或重复检验认证",
      "以设卡等手段阻止商品、要素跨区域进出",
      "妨碍经营者迁址、减资，或规定其在本地的经营年限",
      "以其他方式阻碍商品、要素进出或经营者外迁",
    ],
  },
  {
    article: 14,
    category: "free-flow",
    parent: "regulation-9-2",
    items: [
      "迫使或阻止外地经营者在本地投资、设点",
      "对外来投资的规模、产值、税收或机构形式附加不合理要求",
      "以在本地投资、设点作为投标或经营的前提",
      "以其他方式干预外地经营者在本地投资、设点",
    ],
  },
  {
    article: 15,
    category: "free-flow",
    parent: "regulation-9-3",
    items: [
      "不允许外地经营者参与本地采购、招标",
      "要求采购时优先选择本地经营者的商品",
      "在投标资格或评审中考量业绩、纳税、产地、注册地等地域因素",
      "信用评价计入本地业绩、纳税等地域因素并影响投标",
      "评审标准因产品产地而异",
      "以过短时限或现场办理要求妨碍外地经营者投标",
      "以其他方式妨碍外地经营者参与采购、招标",
    ],
  },
  {
    article: 16,
    category: "free-flow",
    parent: "regulation-9-4",
    items: [
      "对外来商品、要素另行收费或提高收费标准",
      "对外来商品、要素适用不利的价格",
      "补贴政策使外来商品、要素处于不利地位",
      "在收费、价格、补贴上对外来商品、要素有其他歧视",
    ],
  },
  {
    article: 17,
    category: "free-flow",
    parent: "regulation-9-5",
    items: [
      "对外地经营者另设资质或标准要求",
      "对外地经营者从严执法或增加检查",
      "对外地经营者的经营规模、方式、税费另设要求",
      "在资质、监管上对外地经营者有其他歧视",
    ],
  },
  {
    article: 18,
    category: "costs",
    parent: "regulation-10-1",
    items: [
      "无法定依据为特定经营者减税、免税",
      "借违法变更组织形式帮助特定经营者少缴税款",
      "借园区核定征收等办法帮助特定经营者少缴税款",
      "以其他方式使特定经营者享受税收利益",
    ],
  },
  {
    article: 19,
    category: "costs",
    parent: "regulation-10-2",
    items: [
      "直接指定奖补对象，或依据条件不明、不合理的名录发放奖补",
      "财政奖补因所有制或组织形式而异",
      "财政奖补以迁入本地、在本地纳税或纳统为前提",
      "以税费返还等形式向特定经营者输送财政利益",
      "以其他方式发放选择性、差异化的财政奖补",
    ],
  },
  {
    article: 20,
    category: "costs",
    parent: "regulation-10-3",
    items: [
      "未按客观明确的条件给予用地等要素优惠",
      "为特定经营者减、免、缓行政事业性收费或政府性基金",
      "为特定经营者减、免、缓社会保险费",
      "在要素、规费、社保上对特定经营者有其他优待",
    ],
  },
  {
    article: 21,
    category: "conduct",
    parent: "regulation-11-1",
    items: [
      "运用行政手段促使经营者从事垄断行为",
      "以组织签约等形式迫使经营者从事垄断行为",
      "违法披露或要求披露价格、成本、产销等敏感经营信息",
      "以其他方式迫使或便利经营者从事垄断行为",
    ],
  },
  {
    article: 22,
    category: "conduct",
    parent: "regulation-11-2",
    items: [
      "将政府指导价改为政府定价并违法给予优惠",
      "对本级定价目录以外的项目定价并违法给予优惠",
      "偏离政府制定的价格违法给予优惠",
      "以其他方式越权定价并给予价格优待",
    ],
  },
  {
    article: 23,
    category: "conduct",
    parent: "regulation-11-3",
    items: [
      "就市场调节价项目发布妨碍竞争的建议价",
      "借管控手续费、保费、折扣等干预市场价格",
      "以其他方式违法干预市场调节价",
    ],
  },
]);

export const MEASURES: Standard[] = [
  ...ITEMS,
  {
    id: "measures-24",
    // It covers all four groups. A finding has one category, and most that reviewers cite it for are barriers to entry.
    category: "market-access",
    citation: citeArticle(TITLE, 24),
    summary: "以其他方式限制准入退出、要素流动，或影响经营成本、经营行为而妨碍公平竞争",
    instrument: TITLE,
    parent: null,
    catchAll: true,
  },
];
