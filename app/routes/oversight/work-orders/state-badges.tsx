import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { OrderSummary } from "#contract/oversight/work-orders/endpoints.ts";
import { stateNames } from "./names.ts";

export function StateBadges({
  order: { state, isOverdue, isWaitingForCaller },
}: {
  order: OrderSummary;
}): ReactElement {
  const t = useT();
  return (
    <span className="space-x-1.5">
      <Badge tone={state === "closed" ? "plain" : "brand"}>{t(stateNames[state])}</Badge>
      {isOverdue && <Badge tone="fault">{t(stateNames.overdue)}</Badge>}
      {isWaitingForCaller && <Badge tone="strong">{t(stateNames.waiting)}</Badge>}
    </span>
  );
}
