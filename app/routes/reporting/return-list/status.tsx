import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/reporting/returns/endpoints.ts";
import {
  isOwed,
  RETURN_STANDINGS,
  returnTaskLink,
  returnWords,
  standingNames,
} from "#contract/reporting/returns/values.ts";
import { words } from "./words.ts";

const TONES = { open: "plain", "sent-back": "fault", submitted: "brand", accepted: "strong" } as const;

export function ReturnStatus({ state, daysLate: days }: Pick<ReturnSummary, "state" | "daysLate">): ReactElement {
  const t = useT();
  return (
    <>
      <Badge tone={TONES[state]}>{t(standingNames[state])}</Badge>{" "}
      {days > 0 && (
        <Badge tone={isOwed(state) ? "fault" : "plain"}>
          {t(isOwed(state) ? words.daysLate : words.submittedLate, { days })}
        </Badge>
      )}
    </>
  );
}

/** How many of a task's units stand where. Each count opens them. */
export function StatusCounts({ id, counts }: Pick<ReturnTaskSummary, "id" | "counts">): ReactElement {
  const t = useT();
  return (
    <>
      {RETURN_STANDINGS.filter((standing) => counts[standing] > 0).map((standing) => (
        <Link
          key={standing}
          to={`${returnTaskLink(id)}&standing=${standing}`}
          className={`link mr-3 inline-block py-0.5 ${standing === "late" ? "font-bold text-fault" : ""}`}
        >
          {t(standingNames[standing])} {counts[standing]}
        </Link>
      ))}
    </>
  );
}

export function StandingFilter(): ReactElement {
  const t = useT();
  const options = [{ value: "", label: t(common.all) }, ...useOptions()(RETURN_STANDINGS, standingNames)];
  return <Select name="standing" label={t(returnWords.state)} options={options} />;
}
