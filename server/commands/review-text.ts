/** A review as `review` prints it for a person to read. */
import { problemsOf } from "#api/common/engine-sandbox/index.ts";
import { type FindingSource, isOpenQuestion, type Risk, riskNames } from "#contract/common/findings.ts";
import { type Block, hasRecognisedFigures } from "#contract/common/structured-text.ts";
import { catalogue, type Wording } from "#contract/common/wording.ts";
import { wordNotice } from "#contract/notices.ts";
import { checkNames, checkStateNames } from "#contract/review/documents/tender-names.ts";
import { findStandard } from "#engine/standards/index.ts";
import { t, terminalLanguage } from "#platform/terminal.ts";
import type { Outcome, Printed } from "./review-by-model.ts";
import { explained } from "./review-explained.ts";

const messages = catalogue({
  reviewed: { zh: "已分析", en: "reviewed" },
  partial: { zh: "部分未读取", en: "partial" },
  failed: { zh: "分析失败", en: "failed" },
  outcome: { zh: "，{outcome}", en: ", {outcome}" },
  onlyQuestions: { zh: "有待核实的事项", en: "open questions to verify" },
  noBusiness: {
    zh: "该文件似乎不涉及经营主体，因此只查找了明显违反标准的条款。",
    en: "It does not seem to concern businesses, so only plain violations were sought.",
  },
  heading: { zh: "{number}. {location}（{note}）", en: "{number}. {location} ({note})" },
  question: { zh: "待核实事项", en: "open question" },
  clause: { zh: "条款：", en: "Clause:     " },
  standard: { zh: "依据：", en: "Standard:   " },
  reason: { zh: "理由：", en: "Reason:     " },
  suggestion: { zh: "建议：", en: "Suggestion: " },
  recognised: {
    zh: "其中的数字由图片识别而来，请对照原件核对。",
    en: "Its figures were recognised from a picture: check them.",
  },
  doubt: { zh: "大模型对此存疑：{doubt}", en: "The model doubts it: {doubt}" },
  checks: { zh: "待核对事项：", en: "Checks:" },
  checklist: { zh: "数值核对清单：", en: "Checklist of figures:" },
  check: { zh: "{name}：{state}。{detail}", en: "{name}: {state}. {detail}" },
  trace: { zh: "各条款的判断过程：", en: "How each clause was judged:" },
});

const SOURCE_NOTES: Partial<Record<FindingSource, Wording>> = {
  scorer: { zh: "，仅由统计模型提示", en: ", from the learned scorer alone" },
  model: { zh: "，由大模型提出", en: ", from the model" },
};

const riskName = (risk: Risk): string => t(riskNames[risk]).toLowerCase();

function listed(finding: Printed, index: number, blocks: readonly Block[]): string[] {
  const { location, risk, source, quote, standard, reason, suggestion, doubt } = finding;
  const from = SOURCE_NOTES[source];
  const note = isOpenQuestion(finding) ? t(messages.question) : riskName(risk) + (from ? t(from) : "");
  const details = [
    t(messages.clause) + quote.replaceAll("\n", ""),
    t(messages.standard) + (findStandard(standard)?.citation ?? standard),
    t(messages.reason) + reason,
    t(messages.suggestion) + suggestion,
    ...(hasRecognisedFigures(blocks, finding) ? [t(messages.recognised)] : []),
    ...(doubt ? [t(messages.doubt, { doubt })] : []),
  ];
  return [
    "",
    `  ${t(messages.heading, { number: index + 1, location, note })}`,
    ...details.map((line) => `     ${line}`),
  ];
}

export function asText(file: string, analysis: Outcome, risk: Risk | null): string {
  const {
    findings = [],
    blocks = [],
    trace,
    tender,
    concernsBusiness = true,
  } = analysis.status === "failed" ? {} : analysis;
  const clauses = findings.filter(({ source }) => source !== "check");
  const checks = findings
    .filter(({ source }) => source === "check")
    .flatMap((check, index) => listed(check, clauses.length + index, blocks));
  const checklist = tender?.checklist.map(
    ({ check, status, detail }) =>
      `    ${t(messages.check, { name: t(checkNames[check]), state: t(checkStateNames[status]), detail })}`,
  );
  const hasOnlyQuestions = findings.length > 0 && findings.every(isOpenQuestion);
  const outcome = hasOnlyQuestions ? t(messages.onlyQuestions) : risk && riskName(risk);
  return [
    `${file}: ${t(messages[analysis.status])}${outcome ? t(messages.outcome, { outcome }) : ""}`,
    ...problemsOf(analysis).map((problem) => `  ${wordNotice(problem, terminalLanguage())}`),
    ...(concernsBusiness ? [] : [`  ${t(messages.noBusiness)}`]),
    ...clauses.flatMap((clause, index) => listed(clause, index, blocks)),
    ...(checks.length > 0 ? ["", `  ${t(messages.checks)}`, ...checks] : []),
    ...(checklist ? ["", `  ${t(messages.checklist)}`, ...checklist] : []),
    ...(trace ? ["", `  ${t(messages.trace)}`, ...explained(trace)] : []),
    "",
  ].join("\n");
}
