import { DOCUMENT_KINDS, type DocumentKind, riskNames } from "#contract/common/findings.ts";
import { RULES } from "#engine/rules/index.ts";
import type { Rule } from "#engine/rules/rule.ts";
import { checklistFor, findStandard, type Standard } from "#engine/standards/index.ts";
import { checksCiting } from "#engine/tender/checks/index.ts";

export const REFERENCE_FILE = "docs/standards.md";

const HEADINGS: Record<DocumentKind, string> = {
  policy: "政策措施",
  tender: "单个招标项目",
  procurement: "单个政府采购项目",
};

const INTRODUCTION = `# 审查标准与规则

本页由 \`npm run docs:standards\` 根据规则生成，请勿手工修改。

下列各表按文件类型列出所对照的具体情形。“有规则”只表示有规则查找该情形的常见表述，不表示每一处都能发现，实测结果见
[engine.md](engine.md)。没有规则的情形须由审查人员自行判断；各条的兜底项同样如此，故未列出。情形概述是本产品的归纳，不是条文原文。
不在规则表中的名称是[对招标文件数值的核对](reviewing.md#tenders)。`;

const ON_RULES = `每条规则的结果都须经人工确认。“待核实”的规则不认定问题，只提出文本之外才能回答的疑问。示例均为虚构。`;

/** The text of the reference page, which is in Chinese because its reader is an office's lawyer. */
export function reference(): string {
  const rules = RULES.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const ruleRows = rules.map(({ id, summary, standards, risk, asks, unlawful, lawful }) => [
    `\`${id}\``,
    summary,
    findStandard(Object.values(standards)[0]?.[0] ?? "")?.citation ?? "",
    asks ? "待核实" : riskNames[risk].zh,
    unlawful[0] ?? "",
    lawful[0] ?? "",
  ]);
  const sections = [
    INTRODUCTION,
    ...DOCUMENT_KINDS.map((kind) => checklist(kind, rules)),
    "## 规则",
    ON_RULES,
    table(["规则", "查找的情形", "通常援引", "风险", "会提示的示例", "不提示的示例"], ruleRows),
  ];
  return `${sections.join("\n\n")}\n`;
}

function checklist(kind: DocumentKind, rules: readonly Rule[]): string {
  const standards = checklistFor(kind);
  const rulesFor = ({ id }: Standard): string[] =>
    [
      ...rules.filter((rule) => rule.standards[kind]?.includes(id)).map((rule) => rule.id),
      ...checksCiting(id, kind),
    ].map((name) => `\`${name}\``);
  const withRule = standards.filter((standard) => rulesFor(standard).length > 0);
  const rows = standards.map((standard) => [
    `\`${standard.id}\``,
    standard.citation,
    standard.summary,
    rulesFor(standard).join("、") || "**无，由审查人员判断**",
  ]);
  return [
    `## ${HEADINGS[kind]}`,
    `共 ${standards.length} 种情形，其中 ${withRule.length} 种有规则。`,
    table(["编号", "依据", "情形概述", "规则"], rows),
  ].join("\n\n");
}

function table(titles: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ").replaceAll("\n", "<br>")} |`;
  return [titles, titles.map(() => "---"), ...rows].map(line).join("\n");
}
