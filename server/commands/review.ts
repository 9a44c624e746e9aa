import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { type Analysis, openAnalyser, problemsOf } from "#api/common/engine-sandbox/index.ts";
import {
  DOCUMENT_KINDS,
  type FindingSource,
  isOpenQuestion,
  overallRisk,
  type Risk,
} from "#contract/common/findings.ts";
import { type Block, hasRecognisedFigures } from "#contract/common/structured-text.ts";
import { wordNotice } from "#contract/notices.ts";
import { checkNames, checkStateNames } from "#contract/review/documents/tender-names.ts";
import { findStandard } from "#engine/standards/index.ts";
import { createLog } from "#platform/log.ts";
import { createModel } from "#platform/model/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import type { Command } from "../cli.ts";
import type { Outcome, Printed } from "./review-by-model.ts";
import { explained } from "./review-explained.ts";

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
  if (values.kind !== undefined && !kind) throw new OperatorError(`--kind is one of ${DOCUMENT_KINDS.join(", ")}.`);
  if (files.length === 0) throw new OperatorError("Name at least one file: fair-review review [--json] FILE…");

  const log = createLog();
  const model = values.model ? createModel(settings, log) : undefined;
  if (values.model && !model) throw new OperatorError("--model needs LLM_BASE_URL and LLM_MODEL; see docs/model.md.");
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
      console.log(values.json ? asJson(file, analysis) : asText(file, analysis));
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

const SOURCE_NOTES: Partial<Record<FindingSource, string>> = {
  scorer: ", from the learned scorer alone",
  model: ", from the model",
};

function listed(finding: Printed, index: number, blocks: readonly Block[]): string[] {
  const { location, risk, source, quote, standard, reason, suggestion, doubt } = finding;
  return [
    "",
    `  ${index + 1}. ${location} (${isOpenQuestion(finding) ? "open question" : `${risk} risk${SOURCE_NOTES[source] ?? ""}`})`,
    `     Clause:     ${quote.replaceAll("\n", "")}`,
    `     Standard:   ${findStandard(standard)?.citation ?? standard}`,
    `     Reason:     ${reason}`,
    `     Suggestion: ${suggestion}`,
    ...(hasRecognisedFigures(blocks, finding) ? ["     Its figures were recognised from a picture: check them."] : []),
    ...(doubt ? [`     The model doubts it: ${doubt}`] : []),
  ];
}

function asText(file: string, analysis: Outcome): string {
  const risk = riskOf(analysis);
  const {
    findings = [],
    blocks = [],
    trace,
    tender,
    concernsBusiness = true,
  } = analysis.status === "failed" ? {} : analysis;
  const clauses = findings.filter(({ source }) => source !== "check");
  const checks = findings.filter(({ source }) => source === "check");
  const hasOnlyQuestions = findings.length > 0 && findings.every(isOpenQuestion);
  const outcome = hasOnlyQuestions
    ? "open questions to verify"
    : risk === "none"
      ? "no suspected clause found"
      : risk && `${risk} risk`;
  return [
    `${file}: ${analysis.status}${outcome ? `, ${outcome}` : ""}`,
    ...problemsOf(analysis).map((problem) => `  ${wordNotice(problem, "en")}`),
    ...(concernsBusiness ? [] : ["  It does not seem to concern businesses, so only plain violations were sought."]),
    ...clauses.flatMap((clause, index) => listed(clause, index, blocks)),
    ...(checks.length > 0
      ? ["", "  Checks:", ...checks.flatMap((check, index) => listed(check, clauses.length + index, blocks))]
      : []),
    ...(tender
      ? [
          "",
          "  Checklist of figures:",
          ...tender.checklist.map(
            ({ check, status, detail }) => `    ${checkNames[check].en}: ${checkStateNames[status].en}. ${detail}`,
          ),
        ]
      : []),
    ...(trace ? ["", "  How each clause was judged:", ...explained(trace)] : []),
    "",
  ].join("\n");
}
