import type { DocumentKind } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import type { TenderReading } from "#contract/common/tender.ts";
import { explain } from "./explain.ts";
import type { Finding } from "./finding.ts";
import { type Flagged, gather } from "./gather.ts";
import { judge, type Setting } from "./judge.ts";
import { type Observation, observeAll } from "./observe.ts";
import { askAboutPictures } from "./pictures.ts";
import { longEnough, quotable } from "./quote.ts";
import { settingFor } from "./scorer/trained.ts";
import { structureOf } from "./structure/clauses.ts";
import { reviewTender, type TenderOptions } from "./tender/index.ts";

type Review = { kind: DocumentKind; concernsBusiness: boolean; findings: Finding[]; tender: TenderReading | null };

/** The suspected clauses and checks of a document, in its order. The kind is inferred unless it is given. */
export function reviewText(blocks: readonly Block[], options: TenderOptions & { kind?: DocumentKind } = {}): Review {
  const structure = structureOf(blocks);
  const kind = options.kind ?? structure.kind;
  const source = plainText(blocks);
  const findings = findingsOf(observeAll(structure.clauses, kind), source, settingFor(kind));
  const review =
    kind === "policy"
      ? { concernsBusiness: structure.concernsBusiness, findings, tender: null }
      : { concernsBusiness: true, ...reviewTender(structure, source, findings, { ...options, kind }) };
  const all = [...review.findings, ...askAboutPictures(blocks, structure.clauses, source, kind)];
  return { kind, ...review, findings: all.sort((a, b) => a.start - b.start) };
}

export function findingsOf(observations: readonly Observation[], source: string, setting: Setting): Finding[] {
  return gather(observations.flatMap((observation) => flag(observation, source, setting) ?? []));
}

function flag(observation: Observation, source: string, setting: Setting): Flagged | undefined {
  const verdict = judge(observation, setting);
  if (!verdict) return undefined;
  const { start, end } = quotable(longEnough(observation.clause, source), source);
  const quote = source.slice(start, end);
  const { id: standard, category } = verdict.standard;
  const finding = {
    start,
    end,
    quote,
    location: observation.clause.location,
    standard,
    furtherStandards: verdict.further.map(({ id }) => id),
    category,
    ...explain(observation, verdict, setting, quote),
  };
  return { observation, verdict, finding };
}
