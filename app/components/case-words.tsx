import type { ReactElement } from "react";
import type { LibraryCase } from "#contract/endpoints/cases.ts";
import { catalogue } from "#contract/values/wording.ts";
import { Badge } from "./badge.tsx";
import { reviewWords } from "./review-names.ts";
import { useSay } from "./words.ts";

export const caseWords = catalogue({
  teaching: { zh: "教学示例（虚构）", en: "Illustrative (fictional)" },
  similar: { zh: "相似案例", en: "Similar cases" },
  noneSimilar: { zh: "案例库中没有相似的案例", en: "The library has no similar case" },
  save: { zh: "存为案例", en: "Save as a case" },
});

/** Stands beside a case's title wherever that shows, so that nobody cites a made-up case as a precedent. */
export function FictionBadge({ of }: { of: Pick<LibraryCase, "isFictional" | "source"> }): ReactElement | null {
  const say = useSay();
  return of.isFictional ? <Badge tone="brand">{say(of.source ? reviewWords.sample : caseWords.teaching)}</Badge> : null;
}
