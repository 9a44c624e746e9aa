import { citeArticle, itemised, type Standard } from "./instrument.ts";

export const PROCUREMENT = itemised("procurement", "中华人民共和国政府采购法实施条例", [
  {
    article: 20,
    category: "procurement",
    items: [
      "向各供应商提供的项目信息不一致",
      "所设条件超出项目需要或与履约无关",
      "技术、服务需求具有特定指向",
      "以特定地区、行业的业绩或奖项影响得分或成交",
      "对各供应商适用的审查、评审标准不一致",
      "将专利、商标、品牌或供应商限于特定对象",
      "违法对供应商的所有制、组织形式或所在地设限",
      "以其他不合理条件排斥供应商",
    ],
  },
]);

const ORDER_87_TITLE = "政府采购货物和服务招标投标管理办法";

/** These articles have no numbered items. The letters are ours, so the citation names the article alone. */
export const ORDER_87: Standard[] = [
  { article: 17, letter: "a", summary: "以注册资本、营业收入等规模条件设定资格或评分" },
  { article: 17, letter: "b", summary: "以生产厂家的授权、承诺等作为非进口货物的资格条件" },
  { article: 55, letter: "a", summary: "评审因素与货物、服务的质量无关" },
  { article: 55, letter: "b", summary: "将资格条件重复用作评审因素" },
  { article: 55, letter: "c", summary: "采用招标文件未载明的评审因素" },
  { article: 55, letter: "d", summary: "评审因素未细化量化，或未与采购需求对应" },
  { article: 55, letter: "e", summary: "价格分的权重低于法定下限" },
  { article: 55, letter: "f", summary: "价格分未按低价优先法计算" },
  { article: 55, letter: "g", summary: "评标时剔除最高或最低报价" },
].map(({ article, letter, summary }) => ({
  id: `order87-${article}-${letter}`,
  category: "procurement",
  citation: citeArticle(ORDER_87_TITLE, article),
  summary,
  instrument: ORDER_87_TITLE,
  parent: null,
  catchAll: false,
}));

/** 财库〔2019〕38号. Its items are known to us from a secondary source. */
export const NOTICE_38 = itemised("notice38", "财政部关于促进政府采购公平竞争优化营商环境的通知", [
  {
    article: 1,
    category: "procurement",
    items: [
      "因所有制、组织形式或股权结构区别对待供应商",
      "以入围备选库、名录库作为参加采购的资格",
      "要求供应商事先办理不必要的登记、注册或设点",
      "以规模、成立年限设置参加采购的门槛",
      "以购买指定软件作为参加电子化采购的条件",
      "采购项目信息发布不及时、不完整",
      "强令采购人以随机、比选方式确定代理机构",
      "无法定依据设置审批、备案、处罚、收费等事项",
      "要求以随机方式确定中标、成交供应商",
      "以其他违法方式妨碍政府采购公平竞争",
    ],
  },
]);
