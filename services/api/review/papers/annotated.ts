/** The user's own .docx, with the findings as comments and the rewrites as tracked changes. */

import { getFile } from "#api/common/files/index.ts";
import { type Document, loadParts } from "#api/review/documents/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { isOpenQuestion } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import type { Papers } from "#contract/review/papers/endpoints.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import type { Note } from "#formats/write/annotate/index.ts";
import { DOCX_MEDIA_TYPE } from "#formats/write/docx.ts";
import { fileName } from "#formats/write/paper-file.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { takeTurns } from "#platform/in-turn.ts";
import { programPath } from "#platform/package-files.ts";
import { openSandbox } from "#platform/sandbox/index.ts";
import type { Annotated, AnnotationTask } from "./child.ts";

const RISKS = { high: "高风险", medium: "中风险", low: "低风险" };

/** One at a time, so that many downloads at once cannot take the server's memory. */
const inTurn = takeTurns();

export function countAnnotations({ format }: Document, review: Review): Papers["annotations"] {
  if (format !== "docx") return null;
  const standing = standingIn(review);
  return { comments: standing.length, rewrites: standing.filter(({ rewrite }) => rewrite !== null).length };
}

export type Annotator = { author: string; at: Date };

export async function annotatedOriginal(
  context: Context,
  { id, fileId, format }: Document,
  review: Review,
  { author, at }: Annotator,
): Promise<Download> {
  const { db, files } = context;
  const { status } = review.document;
  if (format !== "docx") throw new Refusal(notice("paper.notDocx"));
  const { name, hash } = await getFile(db, fileId);
  const unread: Note[] =
    status === "reviewed" ? [] : [{ span: null, comment: ["本文件有部分内容未能读取，批注不完整。"], rewrite: null }];
  const blocks = (await loadParts(db, id)).flatMap((part) => part.blocks);
  const task: AnnotationTask = {
    path: files.pathOf(hash),
    text: plainText(blocks),
    annexStart: plainText(blocks.filter(({ annex }) => !annex)).length,
    notes: [...unread, ...standingIn(review).map(noteOn)],
    author,
    // Word shows this as it is written, whatever zone it names.
    date: `${minuteOf(at).replace(" ", "T")}:00Z`,
  };
  return {
    name: fileName(`${name.replace(/(?<=.)\.\w{1,5}$/, "")}（审查批注）`, "docx"),
    mediaType: DOCX_MEDIA_TYPE,
    content: await inTurn(() => annotateApart(context, task)),
  };
}

function standingIn({ findings }: Review): Finding[] {
  return findings.filter(({ decision }) => decision !== "rejected");
}

function noteOn({ span, rewrite, ...finding }: Finding): Note {
  const standing =
    finding.decision === "confirmed" ? "已确认" : finding.source === "check" ? "数值核对，待核实" : "疑似问题，待核实";
  const isQuestion = isOpenQuestion(finding) && finding.decision !== "confirmed";
  const state = isQuestion ? "待查证的疑问，不是审查认定" : `${standing}·${RISKS[finding.risk]}`;
  const standards = [finding.standard, ...finding.furtherStandards].map(({ citation }) => citation);
  return {
    span,
    rewrite,
    comment: [
      `【${state}】${finding.location}`,
      `审查标准：${standards.join("；")}`,
      `理由：${finding.reason}`,
      ...(finding.suggestion ? [`修改建议：${finding.suggestion}`] : []),
    ],
  };
}

async function annotateApart({ settings, log }: Context, task: AnnotationTask): Promise<Uint8Array> {
  const { ANALYSIS_TIMEOUT_SECONDS: seconds, ANALYSIS_MEMORY_MB: memoryMegabytes } = settings;
  const limits = { quietSeconds: seconds, totalSeconds: seconds, memoryMegabytes };
  const sandbox = openSandbox<AnnotationTask, never, Annotated>(programPath("annotation"), limits);
  const outcome = await sandbox.run(task).finally(sandbox.close);
  if (outcome.ended === "crashed") log.error("annotation crashed", outcome.detail);
  if (outcome.ended !== "done") throw new Refusal(notice("paper.notAnnotated"));
  if ("refusal" in outcome.result) throw new Refusal(outcome.result.refusal);
  return outcome.result.content;
}
