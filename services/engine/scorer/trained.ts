import type { DocumentKind } from "#contract/common/findings.ts";
import type { Setting } from "../judge.ts";
import { type Bars, type Field, fieldOf, type Model, type Scorer, scorerOf } from "./model.ts";
import policy from "./policy.generated.json" with { type: "json" };
import solicitation from "./solicitation.generated.json" with { type: "json" };

export const MODELS: Record<Field, Model> = { policy, solicitation };

/** Chosen by cross-validation over whole documents. */
export const BARS: Record<Field, Bars> = {
  policy: { firmMatch: -3.5, weakMatch: -0.75, noMatch: -0.5 },
  solicitation: { firmMatch: -7.5, weakMatch: -2, noMatch: -0.3 },
};

const scorers: Partial<Record<Field, Scorer>> = {};

export function settingFor(kind: DocumentKind): Setting {
  const field = fieldOf(kind);
  scorers[field] ??= scorerOf(MODELS[field]);
  return { kind, scorer: scorers[field], bars: BARS[field] };
}
