import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { useT } from "#app/components/words.ts";
import type { Complaint } from "#contract/oversight/work-orders/endpoints.ts";
import { Facts } from "./facts.tsx";
import { messages } from "./messages.ts";
import { complaintDayNames, stateNames } from "./names.ts";
import { StepLink } from "./step-dialog.tsx";

type Props = { complaint: Complaint; isLive: boolean; today: string };

/** Left off paper, since a printed order is what the unit is most likely to be handed. */
export function ComplaintCard({ complaint, isLive, today }: Props): ReactElement {
  const t = useT();
  const { completeBy, concludeBy } = complaint;
  const deadline = (day: string): ReactElement => (
    <>
      {day} {isLive && day < today && <Badge tone="fault">{t(stateNames.overdue)}</Badge>}
    </>
  );
  return (
    <div className="print:hidden">
      <ListSection id="complaint" title={t(messages.complaint)} tools={<Badge>{t(messages.withheld)}</Badge>}>
        <Facts
          facts={[
            [t(messages.complainant), complaint.complainant || t(messages.anonymous)],
            [t(messages.contact), complaint.contact],
            [t(messages.receivedOn), complaint.receivedOn],
            [t(complaintDayNames["completion-asked"]), completeBy && deadline(completeBy)],
            [t(complaintDayNames.extended), deadline(concludeBy)],
          ]}
        />
        <p className="my-3 whitespace-pre-wrap border-t border-slate-200 pt-3 text-sm">{complaint.wording}</p>
        {isLive && (
          <div className="cluster text-sm">
            <StepLink step={completeBy ? "completed" : "completion-asked"} />
            <StepLink step="extended" />
          </div>
        )}
      </ListSection>
    </div>
  );
}
