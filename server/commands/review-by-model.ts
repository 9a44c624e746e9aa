import type { Analysis, FinishedAnalysis } from "#api/common/engine-sandbox/index.ts";
import { openReader, withoutRepeats } from "#api/review/model-prompts/index.ts";
import type { FindingSource } from "#contract/common/findings.ts";
import type { Finding } from "#engine/index.ts";
import type { Model } from "#platform/model/index.ts";

export type Printed = Omit<Finding, "source" | "rule"> & { source: FindingSource; doubt?: string };

/** What `review` prints: the engine's analysis, with what the model made of it if it was asked. */
export type Outcome =
  | Exclude<Analysis, FinishedAnalysis>
  | (Omit<FinishedAnalysis, "findings"> & {
      findings: Printed[];
      model?: { name: string; segments: number; discarded: number };
    });

export async function withSecondReading(model: Model, analysis: Analysis): Promise<Outcome> {
  if (analysis.status === "failed") return analysis;
  const reader = openReader(model, { ...analysis, engineFindings: analysis.findings });
  const { findings, doubts, discarded, gaps } = await reader.read();
  const engines = analysis.findings.map((finding) => ({
    ...finding,
    doubt: doubts.find(({ start }) => start === finding.start)?.reason,
  }));
  const models = withoutRepeats(findings, engines).map(
    (finding): Printed => ({ ...finding, furtherStandards: [], rewrite: null, source: "model" }),
  );
  return {
    ...analysis,
    status: gaps.length > 0 ? "partial" : analysis.status,
    gaps: [...analysis.gaps, ...gaps],
    findings: [...engines, ...models].sort((a, b) => a.start - b.start),
    model: { name: model.name, segments: reader.segmentCount, discarded },
  };
}
