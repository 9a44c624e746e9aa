import type { ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { Badge } from "./badge.tsx";
import { reviewWords } from "./review-names.ts";
import { useT } from "./words.ts";

export const caseWords = catalogue({
  teaching: { zh: "教学示例（虚构）", en: "Illustrative (fictional)" },
  similar: { zh: "相似案例", en: "Similar cases" },
  noneSimilar: { zh: "案例库中没有相似的案例", en: "The library has no similar case" },
  save: { zh: "存为案例", en: "Save as a case" },
});

/** Stands beside a case's title wherever that shows, so that nobody cites a made-up case as a precedent. */
export function FictionBadge({ of }: { of: Pick<LibraryCase, "isFictional" | "source"> }): ReactElement | null {
  const t = useT();
  return of.isFictional ? <Badge tone="brand">{t(of.source ? reviewWords.sample : caseWords.teaching)}</Badge> : null;
}
