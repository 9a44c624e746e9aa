// The process in which users' files are opened. It can be killed at any moment, so it changes nothing outside itself.

import { readFile, stat } from "node:fs/promises";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { surveyText } from "#engine/efficiency/index.ts";
import {
  describeDocument,
  ENGINE_VERSION,
  isChinese,
  reviewText,
  traceText,
  withLocalFindings,
} from "#engine/index.ts";
import { type PictureTexts, type ReadOptions, readDocument } from "#formats/read/index.ts";
import { isOnlyAddresses } from "#formats/read/website/address-list.ts";
import { errorCode } from "#platform/operator-error.ts";
import { serveTasks } from "#platform/sandbox/child.ts";
import type { Analysis, AnalysisTask, ChildAnswer, ChildTask, PageProgress } from "./task.ts";

serveTasks(async (task: ChildTask, onProgress: (progress: PageProgress) => void): Promise<ChildAnswer> => {
  const pictures: PictureTexts = new Map();
  let latest: PageProgress = { page: 1, pages: 1 };
  const analysis = await analyse(task, {
    onProgress(progress) {
      latest = progress;
      onProgress(progress);
    },
    onRecognition: () => onProgress({ ...latest, beginsRecognition: true }),
    pictures: { known: task.pictures, met: pictures },
  });
  return { analysis, pictures };
});

async function analyse(task: AnalysisTask, options: ReadOptions): Promise<Analysis> {
  const { path, kind, corrections, limits, holidays, localRules = [], withSurvey, withTrace } = task;
  try {
    const { format, blocks, gaps: unread } = await readDocument(await load(path), options);
    const gaps = isChinese(plainText(blocks)) ? unread : [...unread, notice("gap.notChinese")];
    const review = reviewText(blocks, { kind, corrections, limits, holidays });
    if (review.findings.length === 0 && unread.length === 0 && isOnlyAddresses(plainText(blocks)))
      throw new Refusal(notice("file.onlyAddresses"));
    return {
      status: gaps.length > 0 ? "partial" : "reviewed",
      gaps,
      format,
      blocks,
      ...review,
      findings: withLocalFindings(review.findings, blocks, review.kind, localRules),
      description: describeDocument(blocks, review.tender ? { ...review.tender.facts, ...corrections } : undefined),
      engineVersion: ENGINE_VERSION,
      survey: withSurvey && surveyText(blocks),
      trace: withTrace ? traceText(blocks, review.kind) : undefined,
    };
  } catch (error) {
    if (error instanceof Refusal) return { status: "failed", cause: error.notice };
    throw error;
  }
}

async function load(path: string): Promise<Uint8Array> {
  try {
    if ((await stat(path)).size <= MAX_FILE_MEGABYTES * MEGABYTE) return await readFile(path);
  } catch (error) {
    throw new Refusal(notice("file.unopened", { reason: errorCode(error) ?? "unknown" }));
  }
  throw new Refusal(notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }));
}
