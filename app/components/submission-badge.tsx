import type { ReactElement } from "react";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { SubmissionSummary } from "#contract/review/submissions/endpoints.ts";
import { submissionStatusNames } from "#contract/review/submissions/values.ts";
import { Badge } from "./badge.tsx";
import { useT } from "./words.ts";

const TONES = { awaiting: "brand", returned: "fault", concluded: "strong", withdrawn: "plain" } as const;

export function SubmissionBadge({ submission }: { submission: SubmissionSummary }): ReactElement {
  const t = useT();
  const { status, conclusion } = submission;
  return (
    <Badge tone={TONES[status]}>
      {t(submissionStatusNames[status])}
      {conclusion && ` · ${t(conclusionNames[conclusion])}`}
    </Badge>
  );
}
