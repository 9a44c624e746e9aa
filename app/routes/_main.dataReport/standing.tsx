import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/endpoints/returns.ts";
import { isOwed, RETURN_STANDINGS, returnTaskLink, returnWords, standingNames } from "#contract/values/returns.ts";
import { words } from "./words.ts";

const TONES = { open: "plain", "sent-back": "fault", submitted: "brand", accepted: "strong" } as const;

export function Standing({ state, daysLate: days }: Pick<ReturnSummary, "state" | "daysLate">): ReactElement {
  const say = useSay();
  return (
    <>
      <Badge tone={TONES[state]}>{say(standingNames[state])}</Badge>{" "}
      {days > 0 && (
        <Badge tone={isOwed(state) ? "fault" : "plain"}>
          {say(isOwed(state) ? words.daysLate : words.submittedLate, { days })}
        </Badge>
      )}
    </>
  );
}

/** How many of a task's units stand where. Each count opens them. */
export function StandingCounts({ id, counts }: Pick<ReturnTaskSummary, "id" | "counts">): ReactElement {
  const say = useSay();
  return (
    <>
      {RETURN_STANDINGS.filter((standing) => counts[standing] > 0).map((standing) => (
        <Link
          key={standing}
          to={`${returnTaskLink(id)}&standing=${standing}`}
          className={`link mr-3 inline-block py-0.5 ${standing === "late" ? "font-bold text-fault" : ""}`}
        >
          {say(standingNames[standing])} {counts[standing]}
        </Link>
      ))}
    </>
  );
}

export function StandingFilter(): ReactElement {
  const say = useSay();
  const options = [{ value: "", label: say(common.all) }, ...useOptions()(RETURN_STANDINGS, standingNames)];
  return <Select name="standing" label={say(returnWords.state)} options={options} />;
}
