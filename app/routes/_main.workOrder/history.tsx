import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { useSay } from "#app/components/words.ts";
import type { OrderEntry } from "#contract/endpoints/work-orders.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { COMPLAINT_STEPS, handlingNames, outcomeNames } from "#contract/values/work-orders.ts";
import { Facts } from "./facts.tsx";
import { messages } from "./messages.ts";
import { complaintDayNames, entryNames } from "./names.ts";

/** The latest step comes first, since it is the one to act on. What the unit may not see is left off paper. */
export function History({ entries }: { entries: readonly OrderEntry[] }): ReactElement {
  const say = useSay();
  return (
    <ListSection id="history" title={say(messages.history)}>
      <ol reversed className="ml-1.5 space-y-5 border-l-2 border-slate-200">
        {[...entries].reverse().map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
    </ListSection>
  );
}

function Entry({ entry }: { entry: OrderEntry }): ReactElement {
  const say = useSay();
  const { kind, handling, outcome, isInternal } = entry;
  const complaintStep = COMPLAINT_STEPS.find((step) => step === kind);
  return (
    <li className={`relative space-y-2 pl-5 ${isInternal ? "print:hidden" : ""}`}>
      <div className="cluster">
        <span aria-hidden="true" className="absolute -left-[7px] top-1.5 h-3 w-3 rounded-full bg-brand" />
        <h3 className="font-bold">{say(entryNames[kind])}</h3>
        <span className="text-sm tabular-nums text-slate-600">
          {entry.authorName} · {minuteOf(entry.at)}
        </span>
        {isInternal && <Badge>{say(messages.internal)}</Badge>}
      </div>
      <Facts
        facts={[
          [say(messages.handling), handling && say(handlingNames[handling])],
          [say(messages.outcome), outcome && say(outcomeNames[outcome])],
          [say(kind === "expert-asked" ? messages.expert : messages.owner), entry.namedUser],
          [say(complaintStep ? complaintDayNames[complaintStep] : messages.dueOn), entry.day],
        ]}
      />
      {entry.text && <p className="whitespace-pre-wrap">{entry.text}</p>}
      {entry.attachments.map(({ id, name, isWithheld }) => (
        <p key={id} className={`flex items-center space-x-1.5 text-sm ${isWithheld ? "print:hidden" : ""}`}>
          <Icon name="download" size="h-4 w-4" className="text-slate-600" />
          <a href={`/download/attachment?id=${id}`} className="link break-all">
            {name}
          </a>
          {isWithheld && <Badge>{say(messages.withheld)}</Badge>}
        </p>
      ))}
    </li>
  );
}
