import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, notBefore, phrase, sentence } from "../../concepts/concept.ts";
import { ONLY, PREFERS } from "../../concepts/demands.ts";
import { FAVOURED_FIRM, FIRM, NAMED_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const namedRecipient: Rule = {
  id: "named-recipient",
  summary: "奖补发给点名的经营者，或缺乏客观标准的少数经营者",
  standards: { policy: ["measures-19-1"] },
  risk: "high",
  signs: [
    { words: sentence("给予 对 向 为 支持 拨付 奖励 补助 安排", 4, anyOf(NAMED_FIRM, "乙方"), 36, MONEY) },
    { words: sentence(MONEY, 20, "给予 拨付给? 用于 支持 投向 发放给", 4, NAMED_FIRM) },
    {
      words: sentence(FAVOURED_FIRM, 40, anyOf(MONEY, "(?:给予|予以)[^，；。]{0,6}(?:支持|扶持)")),
      unless: "(?:认定为|获评|被评为|评定为|获得)[^，；。]{0,6}(?:国家|省|◎) 首次入选 人才 独角兽 瞪羚",
      unlessDefined: true,
      weak: true,
    },
    {
      words: sentence(
        MONEY,
        24,
        anyOf(phrase(anyOf(PREFERS, ONLY), 8, FAVOURED_FIRM), phrase("向", FAVOURED_FIRM, 10, "倾斜")),
      ),
    },
    {
      words: sentence("名录 企业库 培育库 后备库 名单 入库企业", 30, MONEY),
      with: ["研究确定 审定 推荐 领导小组 圈定 指定 商定"],
      weak: true,
    },
    { words: sentence(MONEY, 16, "由 用于弥补 专项支持", NAMED_FIRM, 6, "独家 享受 使用 支出 改造") },
    {
      words: sentence(
        "知名 有影响力 有发展潜力 成长性好 行业地位 带动作用 [局府会]认可的 看好的",
        16,
        anyOf(FIRM, "机构 项目"),
        20,
        anyOf(MONEY, "照顾"),
      ),
      with: ["酌情 经研究 认可 认为 特别 特殊 一定(?:数额|的)"],
      weak: true,
    },
    {
      words: sentence(
        "名单 挂点 人大代表 政协委员 劳动模范 协会推荐 培训班 带头人",
        30,
        anyOf(PREFERS, "照顾 上浮 提高"),
      ),
      with: [MONEY],
      weak: true,
    },
    {
      words: sentence("对 支持", 24, FAVOURED_FIRM, 24, "给予(?:重点)?(?:支持|倾斜)"),
      unlessDefined: true,
      weak: true,
    },
  ],
  excuses: ["open-competition", "national-basis"],
  reason: "该条款规定“{words}”，直接确定受益经营者，或以缺乏客观标准的身份、名单决定奖补对象。",
  suggestion: "建议不点名、不以身份或名单圈定奖补对象，改为设定公开、客观、非排他的条件，符合条件的经营者均可申报。",
  rewrite: [[notBefore("(?<=给予)[^，；。、]{2,20}?(?:公司|集团)", "公司 有限 等 、 和 或"), "符合公开申报条件的企业"]],
  model: "对____达到____的企业，经公开申报、评审和公示，给予____万元补助。",
  unlawful: [
    "县财政每年给予甲食品公司300万元专项补助。",
    "设立专项资金，支持甲汽车公司扩大产能和开拓市场。",
    "优先支持上市公司和拟上市公司申报各级专项资金。",
    "专项资金优先保障行业领军企业，如有结余再受理其他企业申请。",
    "总部企业名录由领导小组根据需要确定和调整，入册企业每年享受办公经费补贴。",
    "本年度的贷款贴息由甲养殖公司独家享受。",
    "对有影响力的文化企业，酌情给予补助。",
    "负责人担任人大代表的企业，申报补助时优先安排。",
    "对行业龙头企业开展租赁业务给予重点倾斜。",
  ],
  lawful: [
    "对完成节能改造的企业，按节能量给予补助。",
    "第一条 本办法所称骨干企业，是指年研发投入达到500万元的企业。\n第二条 对骨干企业给予20万元奖励。",
  ],
};
