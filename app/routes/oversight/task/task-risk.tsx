import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import { riskNames } from "#contract/common/findings.ts";
import { noRiskLevelNames, type TaskRisk } from "#contract/oversight/tasks/values.ts";

export const taskRiskNames = { ...riskNames, ...noRiskLevelNames };

export function TaskRiskBadge({ risk }: { risk: TaskRisk }): ReactElement {
  const t = useT();
  return risk === "outside" || risk === "unread" || risk === "questions" ? (
    <Badge>{t(taskRiskNames[risk])}</Badge>
  ) : (
    <RiskBadge risk={risk} />
  );
}
