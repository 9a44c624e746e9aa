import type { ReactElement, ReactNode } from "react";
import { type FindingSource, type Risk, riskNames } from "#contract/values/review.ts";
import { reviewWords } from "./review-names.ts";
import { useSay } from "./words.ts";

const TONES = {
  plain: "bg-slate-200 text-slate-700",
  brand: "bg-brand-tint text-brand",
  strong: "bg-brand text-white",
  fault: "bg-fault-tint text-fault",
};

/** A short state in words. Its colours never mean risk. */
export function Badge({ tone = "plain", children }: { tone?: keyof typeof TONES; children: ReactNode }): ReactElement {
  return <span className={`badge ${TONES[tone]}`}>{children}</span>;
}

const RISK_COLOURS: Record<Risk, string> = {
  high: "bg-high-tint text-high",
  medium: "bg-medium-tint text-medium",
  low: "bg-low-tint text-low",
  none: "bg-clear-tint text-clear",
};

export function RiskBadge({ risk }: { risk: Risk }): ReactElement {
  return <span className={`badge ${RISK_COLOURS[risk]}`}>{useSay()(riskNames[risk])}</span>;
}

/** Tells a revised version from the one before, which often has the same title. */
export function RevisionBadge({ revision }: { revision: number }): ReactElement | null {
  const say = useSay();
  return revision > 1 ? <Badge tone="brand">{say(reviewWords.revision, { revision })}</Badge> : null;
}

/** Marks a finding that the large model raised. */
export function ModelBadge({ source }: { source: FindingSource }): ReactElement | null {
  const say = useSay();
  return source === "model" ? <Badge tone="brand">{say(reviewWords.fromModel)}</Badge> : null;
}
