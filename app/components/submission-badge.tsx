import type { ReactElement } from "react";
import type { SubmissionSummary } from "#contract/endpoints/submissions.ts";
import { conclusionNames } from "#contract/values/particulars.ts";
import { submissionStatusNames } from "#contract/values/submissions.ts";
import { Badge } from "./badge.tsx";
import { useSay } from "./words.ts";

const TONES = { awaiting: "brand", returned: "fault", concluded: "strong", withdrawn: "plain" } as const;

export function SubmissionBadge({ submission }: { submission: SubmissionSummary }): ReactElement {
  const say = useSay();
  const { status, conclusion } = submission;
  return (
    <Badge tone={TONES[status]}>
      {say(submissionStatusNames[status])}
      {conclusion && ` · ${say(conclusionNames[conclusion])}`}
    </Badge>
  );
}
