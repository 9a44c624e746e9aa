import type { ChatKind } from "#contract/values/chat.ts";
import { type Block, plainText } from "#contract/values/structured-text.ts";
import { type Survey, surveyText } from "#engine/efficiency/index.ts";
import { type Finding, reviewText } from "#engine/index.ts";
import type { Reading } from "#schema/chat.ts";
import { checklistKey } from "./sources.ts";

type Reviewed = Pick<Reading, "name" | "gaps"> & Survey & { blocks: readonly Block[]; findings: readonly Finding[] };

/** The efficiency chat puts its checklist first, and still shows what the engine found. */
export function readingOf(kind: ChatKind, { name, gaps, blocks, findings, clauses, checks }: Reviewed): Reading {
  const points = [
    ...(kind === "efficiency" ? checks : []).map(({ rule, ...check }) => ({ ...check, source: checklistKey(rule) })),
    ...findings.map(({ start, end, location, quote, reason, suggestion, risk, standard }) => ({
      ...{ start, end, location, quote, reason, suggestion, risk },
      source: standard,
    })),
  ];
  const numbered = points.map((point, index) => ({ ...point, number: index + 1 }));
  return { name, gaps, text: plainText(blocks), clauses, points: numbered };
}

/** For a few typed lines, which are no file and need no sandbox. */
export function readTyped(kind: ChatKind, name: string, typed: string): Reading {
  const blocks = typed.split("\n").flatMap((line) => (line.trim() ? { text: line.trim() } : []));
  return readingOf(kind, { name, gaps: [], blocks, ...reviewText(blocks), ...surveyText(blocks) });
}
