/** Tells a document's industry from its words. It would rather say "unclassified" than guess. */
import { INDUSTRIES, type Industry, industryNames } from "#contract/common/industries.ts";
import { comparable } from "./watch-words.ts";

/** Words that name a trade. Those that every measure uses, such as 企业, 项目, 建设 and 服务, are left out. */
const KEYWORDS: Record<Exclude<Industry, "unclassified">, RegExp> = {
  agriculture: /农业|农机|农药|农资|农产品|种植|养殖|畜牧|生猪|屠宰|渔业|水产|林业|粮食|种业|种子|化肥|茶叶/g,
  manufacturing: /制造业|工业企业|工业经济|装备制造|智能制造|技术改造|技改|零部件|钢铁|化工|纺织|整车|生产线|首台套/g,
  utilities: /燃气|供水|供热|供暖|供电|电力|光伏|风电|储能|煤炭|液化气|成品油|加油站|充电桩|充电设施/g,
  construction: /建筑业|建筑市场|建筑企业|建设工程|房地产|商品房|物业|施工|监理|勘察|混凝土|装配式|工程造价|总承包/g,
  transport: /交通运输|道路运输|网约车|出租汽车|出租车|客运|货运|物流|快递|港口|航运|公交|共享单车|租赁自行车|驾培/g,
  commerce: /商贸|零售|批发|餐饮|电子商务|电商|外贸|消费券|促消费|汽车消费|以旧换新|农贸市场|超市|会展|家政|限额以上/g,
  technology: /科技创新|科技型|高新技术|软件|信息化|数字经济|大数据|人工智能|云计算|集成电路|孵化器|通信|成果转化/g,
  finance: /金融|保险机构|保险公司|承保|融资担保|小额贷款|股权投资|私募|证券|融资租赁|信贷|挂牌上市/g,
  environment: /生态环境|环保|环卫|垃圾|渣土|污水|危险废物|固体废物|再生资源|排污|污染防治|环境监测/g,
  education: /学校|幼儿园|中小学|校服|教材|教辅|校外培训|培训机构|职业教育|研学|学生|办学/g,
  health: /医疗|医院|药品|医药|药店|医保|医用|卫生健康|养老服务|养老机构|托育|体检|殡葬/g,
  culture: /旅游|文旅|旅行社|景区|民宿|文化产业|影视|演出|出版|体育|赛事|动漫|文创/g,
};

/** A long text has shown its subject by then. */
const CHARACTERS_READ = 20_000;
const LEAST_MENTIONS = 4;
const LEAST_WORDS = 2;
/** How many times the runner-up's mentions the leader must have. */
const LEAD = 2;

export function classifyIndustry(title: string, text: string): Industry {
  const inTitle = rank(title);
  const [only] = inTitle;
  if (only && inTitle.length === 1) return only.industry;

  const [first, second] = rank(text.slice(0, CHARACTERS_READ));
  if (!first || first.mentions < LEAST_MENTIONS || first.words < LEAST_WORDS) return "unclassified";
  return first.mentions >= LEAD * (second?.mentions ?? 0) ? first.industry : "unclassified";
}

/** The industry that a sheet's cell names: by our name for it in either language, or by a word of that trade alone. */
export function industryNamed(typed: string): Industry | undefined {
  const name = comparable(typed);
  const named = INDUSTRIES.filter((industry) =>
    Object.values(industryNames[industry]).some((known) => name.length >= 2 && comparable(known).includes(name)),
  );
  const candidates = named.length > 0 ? named : rank(typed).map(({ industry }) => industry);
  return candidates.length === 1 ? candidates[0] : undefined;
}

function rank(text: string): { industry: Industry; mentions: number; words: number }[] {
  // An office's name, such as 农业农村局, says who wrote or must act, and not what the measure is about.
  const subject = comparable(text).replace(/[省市县区州][^省市县区州，。；、：《》]{2,10}?(局|厅|委员会)/g, "");
  return INDUSTRIES.flatMap((industry) => {
    const found = industry === "unclassified" ? null : subject.match(KEYWORDS[industry]);
    return found ? [{ industry, mentions: found.length, words: new Set(found).size }] : [];
  }).sort((a, b) => b.mentions - a.mentions);
}
