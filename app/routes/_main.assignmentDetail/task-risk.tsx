import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { useSay } from "#app/components/words.ts";
import { riskNames } from "#contract/values/review.ts";
import { noRiskLevelNames, type TaskRisk } from "#contract/values/tasks.ts";

export const taskRiskNames = { ...riskNames, ...noRiskLevelNames };

export function TaskRiskBadge({ risk }: { risk: TaskRisk }): ReactElement {
  const say = useSay();
  return risk === "outside" || risk === "unread" || risk === "questions" ? (
    <Badge>{say(taskRiskNames[risk])}</Badge>
  ) : (
    <RiskBadge risk={risk} />
  );
}
