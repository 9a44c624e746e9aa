import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { type Analysis, openAnalyser, problemsOf } from "#api/common/engine-sandbox/index.ts";
import { DOCUMENT_KINDS, overallRisk, type Risk } from "#contract/common/findings.ts";
import { hasRecognisedFigures } from "#contract/common/structured-text.ts";
import { wordNotice } from "#contract/notices.ts";
import { createLog } from "#platform/log.ts";
import { createModel } from "#platform/model/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { printData } from "#platform/terminal.ts";
import type { Command } from "../cli.ts";
import type { Outcome } from "./review-by-model.ts";
import { asText } from "./review-text.ts";

/** Each file is read in a process of its own, which a scan can grow to several hundred megabytes. */
const MOST_AT_ONCE = 4;
/** How many finished reviews may wait for a slow one before them to be printed. */
const MOST_WAITING = 32;

export const review: Command = async (args, settings) => {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      kind: { type: "string" },
      model: { type: "boolean" },
      explain: { type: "boolean" },
    },
  });
  const kind = DOCUMENT_KINDS.find((known) => known === values.kind);
  if (values.kind !== undefined && !kind)
    throw new OperatorError({
      zh: `--kind 只能是 ${DOCUMENT_KINDS.join("、")} 之一。`,
      en: `--kind is one of ${DOCUMENT_KINDS.join(", ")}.`,
    });
  if (files.length === 0)
    throw new OperatorError({
      zh: "请至少指定一个文件：fair-review review [--json] 文件…",
      en: "Name at least one file: fair-review review [--json] FILE…",
    });

  const log = createLog();
  const model = values.model ? createModel(settings, log) : undefined;
  if (values.model && !model)
    throw new OperatorError({
      zh: "使用 --model 须先设置 LLM_BASE_URL 和 LLM_MODEL，详见 docs/model.md。",
      en: "--model needs LLM_BASE_URL and LLM_MODEL; see docs/model.md.",
    });
  // Loaded on demand, since it brings the engine into this process.
  const second = model && (await import("./review-by-model.ts"));

  const analyser = openAnalyser(settings, log);
  let exitCode = 0;
  try {
    const pace = { concurrency: Math.min(MOST_AT_ONCE, availableParallelism()), highWaterMark: MOST_WAITING };
    const inOrder: AsyncIterable<[string, Analysis]> = Readable.from(files).map(
      async (path: string) => [path, await analyser.analyse({ path, kind, withTrace: values.explain })],
      pace,
    );
    for await (const [file, engines] of inOrder) {
      const analysis = model && second ? await second.withSecondReading(model, engines) : engines;
      printData(values.json ? asJson(file, analysis) : asText(file, analysis, riskOf(analysis)));
      if (analysis.status !== "reviewed") exitCode = 1;
    }
  } finally {
    analyser.close();
  }
  return exitCode;
};

function riskOf(analysis: Outcome): Risk | null {
  const risks = analysis.status === "failed" ? [] : analysis.findings.map(({ risk }) => risk);
  return overallRisk(analysis.status, risks);
}

// Other programs read this line, so its fields are listed here rather than taken from the engine's type.
function asJson(file: string, analysis: Outcome): string {
  const finished = analysis.status === "failed" ? undefined : analysis;
  return JSON.stringify({
    file,
    status: analysis.status,
    risk: riskOf(analysis),
    findings: (finished?.findings ?? []).map((finding) => ({
      quote: finding.quote,
      location: finding.location,
      standard: finding.standard,
      category: finding.category,
      risk: finding.risk,
      reason: finding.reason,
      suggestion: finding.suggestion,
      rewrite: finding.rewrite,
      furtherStandards: finding.furtherStandards,
      source: finding.source,
      doubt: finding.doubt,
      figuresRecognised: hasRecognisedFigures(finished?.blocks ?? [], finding),
    })),
    problems: problemsOf(analysis).map((problem) => ({ ...problem, message: wordNotice(problem, "en") })),
    kind: finished?.kind ?? null,
    concernsBusiness: finished?.concernsBusiness ?? null,
    tender: finished?.tender ?? null,
    engineVersion: finished?.engineVersion ?? null,
    model: finished?.model,
    clauses: finished?.trace,
  });
}
