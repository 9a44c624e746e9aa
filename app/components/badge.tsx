import type { ReactElement, ReactNode } from "react";
import { type FindingSource, type Risk, riskNames } from "#contract/common/findings.ts";
import { reviewWords } from "./review-names.ts";
import { useT } from "./words.ts";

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
  return <span className={`badge ${RISK_COLOURS[risk]}`}>{useT()(riskNames[risk])}</span>;
}

/** Tells a revised version from the one before, which often has the same title. */
export function RevisionBadge({ revision }: { revision: number }): ReactElement | null {
  const t = useT();
  return revision > 1 ? <Badge tone="brand">{t(reviewWords.revision, { revision })}</Badge> : null;
}

/** Marks a finding that the large model raised. */
export function ModelBadge({ source }: { source: FindingSource }): ReactElement | null {
  const t = useT();
  return source === "model" ? <Badge tone="brand">{t(reviewWords.fromModel)}</Badge> : null;
}
