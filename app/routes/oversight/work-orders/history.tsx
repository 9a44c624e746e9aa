import type { ReactElement, ReactNode } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { OrderEntry } from "#contract/oversight/work-orders/endpoints.ts";
import { COMPLAINT_STEPS, handlingNames, outcomeNames, URGINGS } from "#contract/oversight/work-orders/values.ts";
import { Facts } from "./facts.tsx";
import { messages } from "./messages.ts";
import { complaintDayNames, entryNames } from "./names.ts";
import { RevisionFindings } from "./revision-result.tsx";
import type { Previewed } from "./view.ts";

/** The latest step comes first, since it is the one to act on. What the unit may not see is left off paper. */
export function History({ entries }: { entries: readonly OrderEntry[] }): ReactElement {
  const t = useT();
  const latestFirst = [...entries].reverse();
  const latestAnswer = latestFirst.find(({ kind }) => kind === "answered");
  return (
    <ListSection id="history" title={t(messages.history)}>
      <ol reversed className="ml-1.5 space-y-5 border-l-2 border-slate-200">
        {latestFirst.map((entry) => (
          <Entry key={entry.id} entry={entry} isSuperseded={entry !== latestAnswer} />
        ))}
      </ol>
    </ListSection>
  );
}

/** The review of the latest answer stands at the top of the page, and that of an earlier one stays with its entry. */
function Entry({ entry, isSuperseded }: { entry: OrderEntry; isSuperseded: boolean }): ReactElement {
  const t = useT();
  const { kind, handling, outcome, isInternal, revisedFile, revision } = entry;
  // A previewed step is not stored, so it has no letter yet.
  const hasLetters = !("preview" in (usePostResult<Previewed>() ?? {}));
  const urging = URGINGS.find((step) => step === kind);
  const complaintStep = urging ?? COMPLAINT_STEPS.find((step) => step === kind);
  return (
    <li className={`relative space-y-2 pl-5 ${isInternal ? "print:hidden" : ""}`}>
      <div className="cluster">
        <span aria-hidden="true" className="absolute -left-[7px] top-1.5 h-3 w-3 rounded-full bg-brand" />
        <h3 className="font-bold">{t(entryNames[kind])}</h3>
        <span className="text-sm tabular-nums text-slate-600">
          {entry.authorName} · {minuteOf(entry.at)}
        </span>
        {isInternal && <Badge>{t(messages.internal)}</Badge>}
      </div>
      <Facts
        facts={[
          [t(messages.handling), handling && t(handlingNames[handling])],
          [t(messages.outcome), outcome && t(outcomeNames[outcome])],
          [t(kind === "expert-asked" ? messages.expert : messages.owner), entry.namedUser],
          [t(complaintStep ? complaintDayNames[complaintStep] : messages.dueOn), entry.day],
          [t(urging ? messages.interviewee : messages.approver), entry.official],
        ]}
      />
      {entry.text && <p className="whitespace-pre-wrap">{entry.text}</p>}
      {urging && hasLetters && (
        <div className="cluster print:hidden">
          <PaperLinks address={`/download/orderLetter?id=${entry.id}`} />
        </div>
      )}
      {revisedFile && (
        <FileLink {...revisedFile}>
          <Badge>{t(messages.revisedText)}</Badge>
        </FileLink>
      )}
      {revision && !revisedFile && <p className="text-sm text-slate-600">{t(messages.revisionRemoved)}</p>}
      {isSuperseded && revision && revision !== "unavailable" && (
        <details className="print:hidden">
          <summary className="link text-sm">{t(messages.earlierRevision)}</summary>
          <RevisionFindings revision={revision} />
        </details>
      )}
      {entry.attachments.map(({ id, name, isWithheld }) => (
        <FileLink key={id} id={id} name={name} className={isWithheld ? "print:hidden" : ""}>
          {isWithheld && <Badge>{t(messages.withheld)}</Badge>}
        </FileLink>
      ))}
    </li>
  );
}

type FileProps = { id: string; name: string; className?: string; children: ReactNode };

function FileLink({ id, name, className = "", children }: FileProps): ReactElement {
  return (
    <p className={`flex items-center space-x-1.5 text-sm ${className}`}>
      <Icon name="download" size="h-4 w-4" className="text-slate-600" />
      <a href={`/download/attachment?id=${id}`} className="link break-all">
        {name}
      </a>
      {children}
    </p>
  );
}
