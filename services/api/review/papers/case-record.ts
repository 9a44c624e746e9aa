/** The first paper of a case's archive: its particulars, its history, what the drafter typed, and the list of files. */
import type { WholeCase } from "#api/review/submissions/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { wordNotice } from "#contract/notices.ts";
import type { Paper, PaperPart } from "#contract/review/papers/values.ts";
import { label, withNestedTitles } from "#contract/review/papers/values.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { CaseStep } from "#contract/review/submissions/endpoints.ts";
import { attachmentKindNames, caseStateNames, materialNames } from "#contract/review/submissions/values.ts";

const TITLE = "公平竞争审查办理记录";

export function caseRecord({ current, sent, history }: WholeCase, paths: readonly string[]): Paper {
  const { title, receiptNumber, openedOn, from, to, handler, state, conclusion } = current;
  const outcome = [caseStateNames[state].zh, conclusion && conclusionNames[conclusion].zh].filter(Boolean).join("，");
  const statements = sent.flatMap((submission, index) =>
    (["explanation", "firstOpinion"] as const)
      .filter((kind) => submission[kind] && submission[kind] !== sent[index - 1]?.[kind])
      .flatMap((kind): PaperPart[] => [
        {
          type: "item",
          text: `${attachmentKindNames[kind].zh}（第${submission.revision}稿，${minuteOf(submission.submittedAt)}）`,
        },
        { type: "body", text: submission[kind] },
      ]),
  );
  const parts: PaperPart[] = [
    { type: "title", text: TITLE },
    {
      type: "table",
      widths: [2, 3.5, 2, 3.5],
      rows: [
        [label("文件名称"), { text: title, span: 3 }],
        [label("收文号"), receiptNumber, label("收文日期"), openedOn],
        [label("起草单位"), from, label("审查机构"), to],
        [label("承办人"), handler ?? "", label("办理结果"), outcome],
      ],
    },
    { type: "section", text: "一、办理经过" },
    {
      type: "table",
      widths: [3, 2.2, 5.8],
      header: ["时间", "经办人", "事项"],
      rows: history.map((step) => [minuteOf(step.at), step.by, wordStep(step)]),
    },
    { type: "section", text: "二、卷内文件" },
    { type: "table", widths: [1, 10], header: ["序号", "文件"], rows: paths.map((path, n) => [String(n + 1), path]) },
  ];
  if (statements.length > 0) parts.push({ type: "section", text: "三、送审时填写的内容" }, ...statements);
  return withNestedTitles({ title: TITLE, author: to, parts });
}

function wordStep({ what, conclusion, lacking, text }: CaseStep): string {
  return [
    wordNotice(what, "zh") + (conclusion ? `：${conclusionNames[conclusion].zh}` : ""),
    lacking.length > 0 && `需补正：${lacking.map((material) => materialNames[material].zh).join("；")}`,
    text,
  ]
    .filter(Boolean)
    .join("\n");
}
