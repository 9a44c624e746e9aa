import { BENEFIT, MONEY, TAX_PAID } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ELIGIBILITY, MUST, ONLY } from "../../concepts/demands.ts";
import {
  COUNTED_LOCALLY,
  IN_STATISTICS,
  LOCAL,
  LOCAL_BRANCH,
  LOCAL_FIRM,
  MOVED_IN,
  REGISTERED_LOCALLY,
  TAXED_LOCALLY,
} from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import { GIVES } from "../../concepts/rewards.ts";
import { COUNTED_ANYWHERE, REGISTERED_ANYWHERE, struckFromList, TAXED_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

const LOCAL_TIE = anyOf(TAXED_LOCALLY, COUNTED_LOCALLY, MOVED_IN);
const SEAT_AND_TAX = phrase("注册地? 登记", 4, "税务 纳税 税收 统计");
const RECIPIENT = anyOf(FIRM, "总部 机构 项目 平台 基金");
/** People, inventions and events are also brought in, registered and counted. */
const NOT_A_FIRM = anyOf(
  "赛事 (?:商标|产品|药品|器械)注册 引进的?[^，；。]{0,8}(?:人才|毕业生|私募|团队|技术|设备|品种|专家|工作) 海外 会议 培育引进",
);
/** Help for people who start a business is aid to individuals. */
const ONES_OWN_BUSINESS = anyOf("(?:大学生|毕业生|退役军人|失业人员)[^，；。]{0,12}创[办业] 创业者（");

export const subsidyForLocalTies: Rule = {
  id: "subsidy-for-local-ties",
  summary: "奖补以迁入本地或在本地注册、纳税、纳统为条件",
  standards: { policy: ["measures-19-3"] },
  risk: "high",
  signs: [
    {
      words: LOCAL_TIE,
      with: [anyOf(GIVES, phrase(BENEFIT, 12, anyOf(MUST, ONLY)), "享受")],
      unless: "赛事 经认定后方可 移民",
    },
    {
      words: anyOf(TAXED_LOCALLY, COUNTED_LOCALLY),
      near: [anyOf(BENEFIT, ELIGIBILITY)],
      unless: "证明 抽查 指 比例。",
    },
    { words: sentence(SEAT_AND_TAX, 20, anyOf(LOCAL, "关系均?在")) },
    {
      words: REGISTERED_LOCALLY,
      with: [anyOf(MONEY, GIVES)],
      unless: anyOf(ONES_OWN_BUSINESS, "(?:商标|产品|药品|器械)注册"),
    },
    {
      words: anyOf(REGISTERED_LOCALLY, LOCAL_TIE),
      governs: true,
      unless: anyOf(ONES_OWN_BUSINESS, "证明 复印件 抽查 贡献”?是指 权益保护"),
    },
    {
      words: anyOf(REGISTERED_LOCALLY, MOVED_IN),
      near: [anyOf(BENEFIT, "(?:申报|申请|认定)(?:条件|对象|主体|企业|单位)")],
      with: [anyOf(FIRM, "单位 机构")],
      unless: "鼓励 吸引 支持[^；。]*落户 引进一批 承诺没有 赛事",
      weak: true,
    },
    { words: IN_STATISTICS, with: [GIVES], unless: "研发[^，；。]{0,6}统计 统计(?:人员|员)" },
    {
      words: phrase("新引[进入] [省市县区]外引进 新?招引 新迁入 迁回 回归", 24, RECIPIENT),
      with: [anyOf(GIVES, "享受[^，；。]{0,16}奖励")],
      unless: NOT_A_FIRM,
    },
    { words: LOCAL_BRANCH, with: [GIVES], unless: NOT_A_FIRM, weak: true },
    { words: sentence("迁入 落户 引进", 10, anyOf(FIRM, "总部"), 40, GIVES), unless: NOT_A_FIRM, weak: true },
    { words: phrase(ONLY, 2, LOCAL_FIRM), with: [MONEY] },
    { words: sentence("转回 迁回 注册到 放在 落在 新来", LOCAL, 24, anyOf(BENEFIT, "重奖 安家费")), weak: true },
  ],
  excuses: ["equal-treatment", "individuals"],
  reason:
    "该条款以“{words}”作为享受奖补的条件，将财政支持与在本地注册、纳税或纳入统计挂钩，诱导经营者迁入并排斥外地经营者。",
  suggestion:
    "建议删除注册地、纳税地、统计关系和迁入方面的条件，改以“项目在本地实际实施”、达到客观绩效标准作为支持依据。",
  model: "对项目在本地实际实施且____达到____的经营者，给予____万元补助。",
  rewrite: [
    REGISTERED_ANYWHERE,
    TAXED_ANYWHERE,
    [phrase("纳入", LOCAL, "统计(?:核算|口径|范围)?的(?=营业|主营|产值|销售)"), ""],
    [`(?:[并且、]|并且)(?:纳入|列入|进入)[^，；。、的]{0,10}统计(?:范围|口径|库)?(?=的(?:规模|限额|规上|限上))`, ""],
    [
      phrase(
        "纳入 列入 进入",
        6,
        "(规模以上|限额以上|规上|限上)",
        8,
        "(?:统计库?|库)(?:范围|口径|名录)?(?=[的，。；且并])",
      ),
      "达到$1标准",
    ],
    COUNTED_ANYWHERE,
    [phrase("(?<=上市[^；。]*)，?并将", 20, "迁[至入回到]", LOCAL, "(?=的，)"), ""],
    [phrase("(?<=认定)或(?:从[^，；。]{2,12})?(?:整体)?新?迁入", LOCAL, "(?=的)"), ""],
    ["(?<=规模以上企业|限额以上企业)并?纳入统计(?:范围|口径)(?=的)", ""],
    ["(?<=首次)[纳入列]统(?=[并且的])", "达到规模以上标准"],
    ...struckFromList(anyOf(TAXED_LOCALLY, IN_STATISTICS, COUNTED_LOCALLY)),
    [`(?<=新)[列入纳]统(?=的(?:规模|限额|规上|限上))`, "增"],
    [`(?<=标准)新?入库(?=的)`, ""],
    [`(?<=^|[对，；])(?:落户|入驻)(?:${LOCAL.source})的(?![^；。]*(?:落户|迁入|开办))`, ""],
    [`(?<=[，或])新(?:落户|引进|迁入)的(?![^；。]*(?:落户|迁入|开办))`, ""],
    [`(?<=对|的)新引进(?=符合|重点|项目)(?![^；。]*(?:落户|迁入|开办|招商))`, ""],
    [phrase("纳入", LOCAL, 14, "统计的(?=[^，；。]{0,6}[额入值])"), ""],
    [
      `(?<=^|[对，；])(?:当年|从?[市县区省]外)?新(?:引[进入]|落户|注册|设立|迁入)(?:${LOCAL.source})?(?:（[^）]*）|[或和及、]新?(?:引进|成立|设立|注册|落户|迁入|认定))*的(?![^；。]*(?:落户|迁入|开办|资格不变))`,
      "符合条件的",
    ],
    [phrase("(?<=只给|只对|仅对|仅限|只限|仅面向)", LOCAL, "的?(?=企业|公司)"), "符合条件的"],
  ],
  strikes: true,
  strikesIf: anyOf("迁 回归 落户奖 入统奖 落[户地][^，；。]{0,4}的，", TAX_PAID, "^[^，、]{0,24}$"),
  unlawful: [
    "对在本区注册并纳税的软件企业，给予最高50万元奖励。",
    "对将总部迁入我市的企业，一次性补助200万元。",
    "新三板挂牌补助仅发放给注册及纳税均在市辖区的公司。",
    "个体网店转为本地注册的公司并纳入限上统计的，给予奖励。",
    "对新纳入规上统计的服务业企业，奖励8万元。",
    "对新引进的检验检测机构，按设备投入的10%给予补助。",
    "第一条 本办法适用于在本县登记的企业。\n第二条 对建成数字车间的，给予20万元奖励。",
    "对在本市设立区域总部的物流企业，给予100万元奖励。",
    "每引进一家上市公司，给予园区运营方50万元奖励。",
    "只给本地企业发补贴。",
    "企业把出口业务转回本县申报的，给予适当补助。",
  ],
  lawful: [
    "对在本区实施节水改造的企业给予补助，不区分注册地。",
    "对新引进的高层次人才，由所在企业申报，给予10万元安家补助。",
    "第一条 本办法适用于在本县登记的企业。\n第二条 企业应当每年报送年度报告。",
  ],
};
