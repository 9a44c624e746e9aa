import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useSay } from "#app/components/words.ts";
import type { OrderSummary } from "#contract/endpoints/work-orders.ts";
import { stateNames } from "./names.ts";

export function StateBadges({
  order: { state, isOverdue, isWaitingForCaller },
}: {
  order: OrderSummary;
}): ReactElement {
  const say = useSay();
  return (
    <span className="space-x-1.5">
      <Badge tone={state === "closed" ? "plain" : "brand"}>{say(stateNames[state])}</Badge>
      {isOverdue && <Badge tone="fault">{say(stateNames.overdue)}</Badge>}
      {isWaitingForCaller && <Badge tone="strong">{say(stateNames.waiting)}</Badge>}
    </span>
  );
}
