import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { reportKindNames, reportStateNames } from "#app/components/report-names.ts";
import { useSay } from "#app/components/words.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { taskLink } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** The line beneath the title: what the report is, and what can be done with it as a whole. */
export function ReportLine({ report }: Pick<View, "report">): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { id, kind, ownerName, figuresAt, issuedAt, taskId } = report;
  return (
    <div className="cluster print:hidden">
      <Badge tone={issuedAt ? "strong" : "plain"}>{say(reportStateNames[issuedAt ? "issued" : "draft"])}</Badge>
      <span>
        {[say(reportKindNames[kind]), ownerName, say(messages.figuresAt, { time: minuteOf(figuresAt) })].join(" · ")}
      </span>
      {taskId && (
        <Link to={taskLink(taskId)} className="link">
          {say(messages.toTask)}
        </Link>
      )}
      <a href={`/download/report?id=${id}&export=cases`} className="link">
        {say(messages.sheet)}
      </a>
      <Link to={address({ dialog: "share" })} preventScrollReset className="link">
        {say(messages.share)}
      </Link>
      {!issuedAt && (
        <Link to={address({ dialog: "remove" })} preventScrollReset className="link">
          {say(messages.remove)}
        </Link>
      )}
    </div>
  );
}
