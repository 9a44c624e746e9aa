import type { Format } from "#contract/common/files/formats.ts";
import type { DocumentKind } from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import type { TenderReading } from "#contract/common/tender.ts";
import type { Notice } from "#contract/notices.ts";
import type { Survey } from "#engine/efficiency/index.ts";
import type { describeDocument, Finding, LocalRule, TenderOptions, Trace } from "#engine/index.ts";
import type { PictureTexts } from "#formats/read/index.ts";

/** A file to read and review. Without `kind`, the engine tells the kind from the text. */
export type AnalysisTask = TenderOptions & {
  path: string;
  kind?: DocumentKind;
  localRules?: readonly LocalRule[];
  withSurvey?: true;
  withTrace?: boolean;
};

/** `beginsRecognition` is reported once, before the first print in a picture is read. */
export type PageProgress = { page: number; pages: number; beginsRecognition?: true };

export type FinishedAnalysis = {
  status: "reviewed" | "partial";
  /** The parts that were not read, which are what makes a review partial. */
  gaps: Notice[];
  format: Format;
  blocks: Block[];
  kind: DocumentKind;
  concernsBusiness: boolean;
  description: ReturnType<typeof describeDocument>;
  findings: Finding[];
  tender: TenderReading | null;
  engineVersion: string;
  /** Only where the task asked for it. */
  survey?: Survey;
  trace?: Trace[];
};

export type Analysis = FinishedAnalysis | { status: "failed"; cause: Notice };

/** Reading processes come and go, so what they recognised in pictures travels with each task and each answer. */
export type ChildTask = AnalysisTask & { pictures: PictureTexts };
export type ChildAnswer = { analysis: Analysis; pictures: PictureTexts };
