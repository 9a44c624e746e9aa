// The process in which a mended text is checked or written. Like the one that analyses, it can be killed at any moment.
import { readFile } from "node:fs/promises";
import type { DocumentKind } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { Flag } from "#contract/review/mending/endpoints.ts";
import type { LocalRule, TenderOptions } from "#engine/index.ts";
import { errorCode } from "#platform/operator-error.ts";
import { serveTasks } from "#platform/sandbox/child.ts";
import { applyEdits, type Edit, spanOf } from "./mended-text.ts";

type Check = { job: "check"; options: TenderOptions & { kind?: DocumentKind }; localRules: readonly LocalRule[] };
type Job = Check | { job: "word"; path: string } | { job: "text"; title: string; author: string };

export type MendingTask = Job & { blocks: Block[]; edits: Edit[] };
export type MendingResult =
  { flags: Flag[][] } | { content: Uint8Array } | { unplaced: number[] } | { refusal: Notice };

// Each job loads only its own code, because someone is waiting for this process to start.
async function perform(task: MendingTask): Promise<MendingResult> {
  const { blocks, outcomes } = applyEdits(task.blocks, task.edits);
  if (task.job === "check") {
    const { findStandard, reviewText, withLocalFindings } = await import("#engine/index.ts");
    const review = reviewText(blocks, task.options);
    const findings = withLocalFindings(review.findings, blocks, review.kind, task.localRules);
    return {
      flags: outcomes.map(({ spans }) =>
        findings
          .filter((finding) => spans.some(({ start, end }) => start < finding.end && finding.start < end))
          .map(({ standard, reason }) => ({ citation: findStandard(standard)?.citation ?? standard, reason })),
      ),
    };
  }
  if (task.job === "text") {
    const { writeDocx } = await import("#formats/write/docx.ts");
    const { paperOfText } = await import("#formats/write/text-paper.ts");
    return { content: await writeDocx(paperOfText(blocks, task.title, task.author)) };
  }
  const { rewordDocx } = await import("#formats/write/annotate/reword.ts");
  return rewordDocx(await readFile(task.path), {
    text: plainText(task.blocks),
    annexStart: plainText(task.blocks.filter(({ annex }) => !annex)).length,
    rewordings: task.edits.map((edit, index) => ({
      ...spanOf(edit),
      wording: edit.wording,
      leftovers: outcomes[index]?.leftovers ?? [],
    })),
  });
}

serveTasks(async (task: MendingTask): Promise<MendingResult> => {
  try {
    return await perform(task);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return { refusal: notice("document.originalLost") };
    if (error instanceof Refusal) return { refusal: error.notice };
    throw error;
  }
});
