import type { ReactElement } from "react";
import { catalogue } from "#contract/common/wording.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { SubmissionSummary } from "#contract/review/submissions/endpoints.ts";
import { caseStateNames } from "#contract/review/submissions/values.ts";
import { Badge } from "./badge.tsx";
import { useT } from "./words.ts";

const messages = catalogue({ overdue: { zh: "已逾期", en: "Overdue" } });

const TONES = {
  awaiting: "brand",
  returned: "fault",
  revising: "fault",
  closed: "strong",
  stopped: "plain",
  withdrawn: "plain",
} as const;

export function SubmissionBadge({ submission }: { submission: SubmissionSummary }): ReactElement {
  const t = useT();
  const { state, conclusion } = submission;
  return (
    <Badge tone={TONES[state]}>
      {t(caseStateNames[state])}
      {conclusion && state === "closed" && ` · ${t(conclusionNames[conclusion])}`}
    </Badge>
  );
}

export function CaseDeadline({ day, today }: { day: string; today: string }): ReactElement {
  const t = useT();
  return (
    <>
      <span className="whitespace-nowrap">{day}</span>{" "}
      {day < today && <Badge tone="fault">{t(messages.overdue)}</Badge>}
    </>
  );
}
