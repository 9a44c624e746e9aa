import { anyOf, notAfter, notBefore, phrase, sentence } from "./concepts/concept.ts";
import { MUST } from "./concepts/demands.ts";
import { OUTSIDE } from "./concepts/locality.ts";
import { FIRM } from "./concepts/parties.ts";
import { type Excuses, excusesOf } from "./excuses.ts";
import type { Clause } from "./structure/clause.ts";

/** What a clause itself lays down, as against what it forbids, repeals or quotes. */
export type Stance = {
  /** The clause's reading, with everything that it disowns blanked, character for character. */
  asserted: string;
  excuses: Excuses;
};

/** The word joiner, which folding drops, so that no document can hold it. */
export const BLANK = "\u2060";

const BAN = anyOf(
  "不得(?!分|[低少高]于|超过) 不准 不应 不能 不可 严禁 禁止 杜绝 防止 避免 不再 无权 不允许 坚决不 一律不",
);

/** Acts of an authority. 不得 before one of these protects firms, and before anything else it binds them. */
const IMPOSES = anyOf(
  "要求 强制 强迫 强令 责令 指定 限定 限制 排斥 排除 歧视 干预 干涉 妨碍 阻碍 阻挠 阻止 设置 设定 增设 另设 设卡 附加 加收 另行(?:收|设|规定|要求) 单列 变相 违法 违规 出台 制定 划分 划定 分割 区别对待 差别 重复(?:检|认证) 暗示 披露 泄露 搞 滥用 规定(?!的) 拍卖",
  phrase("发布 实行 实施 设立 建立", 10, "价 库 名录 清单 许可 审批 壁垒 特许"),
  phrase("组织 引导 推动", 10, "企业 经营者 会员 协议"),
  phrase("给予 承诺 提供", 12, "优惠 返还 减免"),
  sentence(
    "将 把 以 与 同 因 按 根据",
    60,
    "作为 作评审 列为 设为 设定为 为(?:条件|前提|由|依据) 挂钩 名义 (?:等|任何)(?:方式|形式|手段|理由) 而?(?:拒绝|区别|限制|排斥) 设置",
  ),
);
const AUTHORITY = anyOf(
  "任何(?:单位|部门|地区|机关|乡镇) 各(?:地|级|部门|县区|县|区|乡镇) 有关部门 行政机关 主管部门 政府 招标人 采购人 代理机构 行业协会 (?:招标|采购)文件 政策措施 招商协议",
);
/** An authority that may not do one of these is being told to shut firms out. */
const DEALS_OR_ADMITS = anyOf(
  "采购 使用 选用 购买 选择 委托 自行 擅自 办理 受理 接受 接收 批准 审批 核发 新增 新批 引进 引入 其他 更改 改动 另作 拒绝 收取 验收 发放 认可",
);
/** Only a firm cuts its prices or moves away by stealth, so a ban on that binds firms. */
const EVADES = phrase(24, "变相", "降价 打折 外迁 迁[出离]");
const FORBIDS_PRACTICE = anyOf(
  phrase(notBefore(BAN, EVADES), 10, notAfter("非 未经 未 经 符合 按 按照 低于 高于 超过 违反", IMPOSES)),
  phrase(AUTHORITY, 4, notBefore("不得 严禁 禁止", phrase(8, DEALS_OR_ADMITS))),
  phrase(BAN, "出现 含有 写入 约定 借 代替 下达 考察 去掉 剔除 推荐 为(?:本|特定|个别)"),
  phrase(BAN, 10, "对", OUTSIDE),
  phrase(BAN, 24, "串通 垄断 市场分割 地域划分 哄抬 有偿使用"),
  phrase(BAN, FIRM, 12, "指定"),
  phrase(BAN, "对", 20, "实行 实施 采取 采用 执行"),
);

const RESTRICTION = anyOf("限制 规定 做法 政策 条款 措施 壁垒 门槛 库 名录 地方保护 垄断 限价 指定 分割 表述");
const PROVISION = anyOf(RESTRICTION, "要求 条件 行为 文件 制度 事项 审批 备案 优惠 收费 内容 协议 计划 通知 材料 证明");

/** Repeals what follows it. After 否则 or 一律, 取消 is a penalty instead. */
const REPEALS_NEXT = anyOf(
  sentence(
    notAfter(
      "否则 的， 一律 将 并 可 则 同时",
      "取消(?!其|该|[^，；。]{0,10}资格) 废止 废除 撤销(?!其) 纠正 破除 打破 删除 删去 撤回(?!投标|其) 解除(?!合同|劳动) 叫停 放开",
    ),
    50,
    PROVISION,
  ),
  // These verbs are as often used of rubbish and hazards.
  sentence("清理 消除 清除 排查 查找 查处 整治 治理", 50, RESTRICTION),
  phrase("查处 查找 排查", 50, "行为 内容"),
  sentence("删去 删除 取消了", 20, "“"),
  "已经?(?:删去|删除|取消|废止)",
  sentence("原由 原先由 此前由", 60, "开放 放开 改为 改由"),
);
/** Repeals what stands before it. */
const REPEALS_EARLIER = anyOf(
  phrase(
    "予以 [应已]予 一律 全部 即行 已经? 一并 立即 即日起 起 全面 依法 限期 均 集中 专项 开展",
    "废止 废除 清理 纠正 停止(?:执行|实施) 失效 删除",
  ),
  "(?:修订|修改)或者?废止",
  sentence("行为 做法", 16, "查处 整改"),
  phrase(PROVISION, 12, "取消(?![^，；。]{0,10}资格) 废止 废除 删除 撤销 撤回"),
  notBefore("不再(?:执行|实行|实施|适用|保留|履行|从)", "[^，；。]{0,8}(?:招标|程序)"),
  "已经?终止 停止(?:执行|实施|发布|征收) 建议(?:删除|修改) 责令[^，；。]{0,8}(?:修改|纠正)",
  sentence("”", 4, "修改为 改为 调整为"),
);

const DISOWNS_NEXT = anyOf(FORBIDS_PRACTICE, REPEALS_NEXT);

/** The practice is named as something to complain of, to look for or to classify. */
const DISCUSSES = anyOf(
  sentence("发现 认为 存在 遇到 遭遇 有权 可以?", 70, "举报 投诉 质疑 提出异议"),
  phrase("是否 有无", 2, "对 含有 存在 设置 设定 违法 违规 限定 要求 指定 给予 排斥 以"),
  phrase("属于 视为 构成", 6, "排斥 地方保护 不合理 差别待遇 歧视 滥用 排除、?限制 违反公平竞争"),
);
/** A stem whose items are things forbidden or repealed. */
const STEM_DISOWNS = anyOf(
  sentence(BAN, 60, "下列 以下"),
  phrase(BAN, 30, "：$"),
  phrase("清理 废止 取消 纠正 整治 排查", "下列 以下 的?(?:主要)?(?:内容|重点|范围)"),
  sentence("下列 以下", 16, "废止 清理 纠正 停止执行"),
  sentence("下列(?:行为|情形)", 40, "串通 责令 罚款 追究"),
  DISCUSSES,
);

/** What a firm may not do or be is no safeguard, and can be the very restriction. */
const BINDS_FIRMS = phrase(notAfter("对 要求 限制", FIRM), "不得 不能 不应", "存在 有 具有 为 是");

/** Lifts a requirement. Lifting a tender, an inspection or a payment may be the very favour, so those are left in. */
const WAIVES = anyOf(
  notBefore("无需 无须 不必 不需要? 不要求 不强制 不用", "[^，；。]{0,6}(?:招标|比选|竞争|采购程序|缴纳|竞价|招拍挂)"),
  notAfter("但", "不限(?![额量])"),
  notBefore("免[于予](?:办理|提交|提供|申请|审批|备案|登记)", "[^，；。]{0,6}(?:招标|采购)"),
  "不搞 不作?区分 不分(?![包期割]) 不论 无论 不作(?:要求|限制|限定) 不设(?![上立]) 不指定 不附加 不考察 不考虑 不影响 不建立 不披露 不去掉 不授予 不予追回 不另行(?:评审|检|收) 不再(?:提交|提供|需要|要求)",
  phrase("不受", 20, "限制 影响"),
  phrase("不与 不同 不和", 20, "挂钩"),
  phrase("与", 20, "无关 脱钩"),
  phrase("不以 不将 不把 不因 不按", 40, "为 而 区别 区分"),
);
/** Not counting something is a safeguard, unless the thing not counted is what comes from elsewhere. */
const NOT_A_CONDITION = phrase(
  notAfter(phrase(OUTSIDE, 8), "不 不得 不再 不能"),
  "作为 列为 列入 纳入 计入 构成",
  20,
  "条件 前提 依据 因素 门槛 要求 评分 加分 限制",
);

/** Words inside the title of a law or a policy are a name and not a demand. */
const CITED_TITLE =
  /(?<=《)[^《》]{2,60}(?:法|条例|通知|意见|规定|细则|方案|措施|规则|指南|表)(?:（[^）]{2,8}）)?(?=》)/g;

/** A line that only names a form or a paper, as in a list of attachments. */
const NAMES_PAPER =
  /^[^，；。]*(?:[申审]请表|申报表|信息表|情况表|申报材料|证明文件|的通知|指南|的规则)》?(?:（[^）]*）)?[；。…\d]*$/;

/** A phrase that lays down something of its own, and so is beyond the reach of a ban or a repeal before it. */
const FRESH_DEMAND =
  /，(?=但|[^，]{0,20}(?:(?<![无不毋])须(?!知)|应当?[在为是由具有与向优承设提]|仅限|只[限能准]|方可|给予|予以(?:奖|补)|优先|[得加计][\d.]+分))/;

export function stanceOf(clause: Clause): Stance {
  const excuses = excusesOf(clause);
  const text = clause.reading.replace(CITED_TITLE, blank);
  const namesPaper = NAMES_PAPER.test(text) && !MUST.test(text) && !/提[供交]/.test(text);
  if (namesPaper || (STEM_DISOWNS.test(clause.stem) && !BINDS_FIRMS.test(clause.stem)))
    return { asserted: blank(text), excuses };
  const discussed = DISCUSSES.exec(text);
  const laidDown = discussed ? withoutDiscussion(text, discussed.index) : text;
  return { asserted: laidDown.replace(/[^；]+/g, assertedPart), excuses };
}

/** A right to complain does not unsay the demand before it, but a case that is put (…的，可以举报) is no demand. */
function withoutDiscussion(text: string, at: number): string {
  const before = text.slice(0, Math.max(text.lastIndexOf("，", at), text.lastIndexOf("；", at)) + 1);
  const putsCase = /的，$/.test(before) && !/异议|不服/.test(text);
  return (putsCase ? "" : before).padEnd(text.length, BLANK);
}

/** A ban or a repeal reaches to the next semicolon or fresh demand. A waiver reaches only to the next comma or bracket. */
function assertedPart(part: string): string {
  const closing = REPEALS_EARLIER.exec(part) ?? NOT_A_CONDITION.exec(part);
  const disowned = closing ?? DISOWNS_NEXT.exec(part);
  if (!disowned) return withoutWaivers(part);
  const from = closing ? 0 : part.lastIndexOf("，", disowned.index) + 1;
  const end = disowned.index + disowned[0].length;
  const fresh = part.slice(end).search(FRESH_DEMAND);
  const to = fresh < 0 ? part.length : end + fresh + 1;
  return (
    withoutWaivers(part.slice(0, from)) + blank(part.slice(from, to)) + (fresh < 0 ? "" : assertedPart(part.slice(to)))
  );
}

function withoutWaivers(text: string): string {
  return text.replace(/（[^（）]*）|[^，（]+/g, (words) => (WAIVES.test(words) ? blank(words) : words));
}

function blank(text: string): string {
  return BLANK.repeat(text.length);
}
