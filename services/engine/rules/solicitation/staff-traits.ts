import { anyOf, phrase } from "../../concepts/concept.ts";
import { GIVES_POINTS } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const AGE = "[1-6]\\d周?岁（?[及含或]?）?以[下内] 年龄[^，；。]{0,8}[1-6]\\d周?岁 [1-4]\\d[-~—至][2-6]\\d周?岁";
/** The people whom a service is for may be described by age and sex. */
const NOT_STAFF = anyOf("服务对象 儿童 青少年 未成年 老年?人 患者 适用 受检 体检 筛查 学生 居民 模型 妇女 参保");

export const staffTraits: Rule = {
  id: "staff-traits",
  summary: "限定服务人员的性别、年龄、身高、相貌或身份",
  standards: { procurement: ["procurement-20-2", "procurement-20-8"], tender: ["bidding-32-2", "bidding-32-7"] },
  risk: "medium",
  signs: [
    { words: phrase("身高", 8, "1[.]?[5-8]\\d"), unless: anyOf(NOT_STAFF, "测量 范围 适合 调节") },
    {
      words: "(?:仅?限|须为|均为|要求为?|适合)[男女]性 性别：?[男女](?![/、或女]) (?:^|，)[男女]性?，",
      unless: NOT_STAFF,
    },
    { words: AGE, unless: NOT_STAFF },
    { words: "五官端正 形象气质 相貌端[正庄] 形象(?:良好|好|佳)", unless: "企业 品牌 单位", weak: true },
    {
      words: "(?:中共|共产党)党员 退[伍役]军人 双一流 (?<!\\d)(?:985|211)(?![\\d分]) 本地方言 常住人口",
      with: [anyOf(GIVES_POINTS, "优先 [须需]为 [须需]毕业 至少")],
      unless: "服务对象 慰问 事务局",
      weak: true,
    },
  ],
  reason: "该条款要求人员“{words}”，与能否履行合同没有直接关系，也涉及就业歧视。",
  suggestion: "建议删除性别、年龄、身高、相貌和身份方面的限定，改为写明岗位所需的资格、技能和健康条件。",
  rewrite: [
    [
      "(?<=^|[，：；、])(?:(?:[男女]性)?(?:年龄)?(?:在|不超过|不得超过)?(?:[1-4]\\d[-~—至])?[1-6]\\d周?岁[及或]?(?:以[下内]|之间)?|(?:[男女]性)?身高(?:不低于|在)?[\\d.]+(?:cm|CM|米|厘米)[及或]?(?:以上)?|仅?限?[男女]性|五官端正|形象气质佳)(?=[，；。、]|$)",
      "",
    ],
  ],
  unlawful: [
    "保安员须持证上岗，男性，身高172cm以上，身体健康。",
    "驻点人员仅限男性。",
    "保洁员年龄不超过50周岁。",
    "前台接待人员要求形象气质佳，普通话标准。",
    "项目负责人为中共党员的得2分。",
  ],
  lawful: ["服务对象为60周岁以下的残疾人。", "保安员须持保安员证，身体健康。"],
};
