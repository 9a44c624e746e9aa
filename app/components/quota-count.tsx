import type { ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { useT } from "./words.ts";

const words = catalogue({
  left: { zh: "大模型剩余 {count} 次", en: "Model analyses left: {count}" },
});

/** The user's remaining model analyses. Show it only where a model is set. */
export function QuotaCount({ count, className = "" }: { count: number; className?: string }): ReactElement {
  const t = useT();
  return <span className={`tabular-nums ${className}`}>{t(words.left, { count })}</span>;
}
