import type { ReactElement } from "react";
import { isPending, type ReviewStatus } from "#contract/common/findings.ts";
import { Badge } from "./badge.tsx";
import { statusNames } from "./review-names.ts";
import { useT } from "./words.ts";

export function StatusBadge({ status }: { status: ReviewStatus }): ReactElement {
  const tone = isPending(status) ? "brand" : status === "reviewed" ? "plain" : "fault";
  return <Badge tone={tone}>{useT()(statusNames[status])}</Badge>;
}
