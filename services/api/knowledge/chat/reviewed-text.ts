import type { DocumentKind } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import { notice } from "#contract/notices.ts";
import { type Survey, surveyText } from "#engine/efficiency/index.ts";
import { type Finding, isChinese, reviewText } from "#engine/index.ts";
import { lostCharacters, toBlocks } from "#formats/read/blocks.ts";
import { paragraph } from "#formats/read/content.ts";
import type { Reading } from "#schema/knowledge/chat.ts";
import { checklistKey } from "./sources.ts";

type Reviewed = Pick<Reading, "name" | "gaps"> &
  Survey & { kind: DocumentKind; blocks: readonly Block[]; findings: readonly Finding[] };

/** The efficiency chat puts its checklist first, and still shows what the engine found. Points to verify come last. */
export function readingOf(kind: ChatKind, reviewed: Reviewed): Reading {
  const { name, gaps, blocks, findings, clauses, checks } = reviewed;
  const found = findings.map(({ start, end, location, quote, reason, suggestion, risk, standard, source }) => ({
    ...{ start, end, location, quote, reason, suggestion, risk },
    source: standard,
    isToVerify: source === "check",
  }));
  const points = [
    ...(kind === "efficiency" ? checks : []).map(({ rule, ...check }) => ({ ...check, source: checklistKey(rule) })),
    ...found.toSorted((a, b) => Number(a.isToVerify) - Number(b.isToVerify)),
  ];
  const numbered = points.map((point, index) => ({ ...point, number: index + 1 }));
  return { name, gaps, documentKind: reviewed.kind, text: plainText(blocks), clauses, points: numbered };
}

/** For a few typed lines, which are no file and need no sandbox. They have the gaps that a file of them would. */
export function readTyped(kind: ChatKind, name: string, typed: string, documentKind?: DocumentKind): Reading {
  const blocks = toBlocks([paragraph(typed)]);
  const gaps = [...lostCharacters(blocks), ...(isChinese(typed) ? [] : [notice("gap.notChinese")])];
  return readingOf(kind, { name, gaps, blocks, ...reviewText(blocks, { kind: documentKind }), ...surveyText(blocks) });
}
