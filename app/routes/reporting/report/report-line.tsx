import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { reportKindNames, reportStateNames } from "#app/components/report-names.ts";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** The line beneath the title: what the report is, and what can be done with it as a whole. */
export function ReportLine({ report }: Pick<View, "report">): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, kind, ownerName, figuresAt, issuedAt, taskId } = report;
  return (
    <div className="cluster print:hidden">
      <Badge tone={issuedAt ? "strong" : "plain"}>{t(reportStateNames[issuedAt ? "issued" : "draft"])}</Badge>
      <span>
        {[t(reportKindNames[kind]), ownerName, t(messages.figuresAt, { time: minuteOf(figuresAt) })].join(" · ")}
      </span>
      {taskId && (
        <Link to={taskLink(taskId)} className="link">
          {t(messages.toTask)}
        </Link>
      )}
      <a href={`/download/report?id=${id}&export=cases`} className="link">
        {t(messages.sheet)}
      </a>
      <Link to={address({ dialog: "share" })} preventScrollReset className="link">
        {t(messages.share)}
      </Link>
      {!issuedAt && (
        <Link to={address({ dialog: "remove" })} preventScrollReset className="link">
          {t(messages.remove)}
        </Link>
      )}
    </div>
  );
}
