import { api } from "#contract/index.ts";
import { reviewFile } from "../direct-client.ts";
import type { World } from "./world.ts";

const EXEMPT_CLAUSE = "全市生活垃圾焚烧处理业务，统一由示例市环境能源有限公司承担。";

function measure(title: string): string {
  return [
    title,
    `第一条 ${EXEMPT_CLAUSE}`,
    "第二条 承接清运业务的单位，从示例市环卫协会会员中产生。",
    "第三条 市城市管理部门每季度公布一次考核结果。",
  ].join("\n");
}

/** A rule that is on and one that is off, an exemption, and a later draft that meets the rule and the exemption. */
export async function addRuleLibrary({ people: { reviewer } }: World): Promise<void> {
  const { saveRule, approveExemption } = api.ruleLibrary;
  await reviewer.call(saveRule, {
    name: "以协会会员身份为条件（示例）",
    words: "协会会员、承接",
    excuses: "自愿、非会员",
    standard: "measures-12-4",
    risk: "medium",
    advice: "删去会员身份要求，改为与履约能力有关的客观条件。",
    isOn: true,
  });
  await reviewer.call(saveRule, {
    name: "要求入驻指定园区（示例）",
    words: "入驻、示例产业园、补贴",
    standard: "measures-14-1",
    risk: "low",
    advice: "不以入驻特定园区作为享受补贴的条件。",
  });

  const earlier = await reviewFile(reviewer, "办法.txt", measure("示例市生活垃圾处理管理办法"));
  const findings = await reviewer.call(api.documents.findings, { id: earlier });
  const findingId = findings.find(({ quote }) => quote.includes(EXEMPT_CLAUSE))?.id;
  if (!findingId) throw new Error("The demo's exempt clause was not raised");
  const reason = "该公司经公开招标取得特许经营权，条款只是重述招标结果（虚构示例）。";
  await reviewer.call(api.documents.decide, { findingId, decision: "rejected", rejection: reason });
  await reviewer.call(approveExemption, { findingId, reason });
  await reviewFile(reviewer, "细则.txt", measure("示例市生活垃圾处理实施细则"));
}
