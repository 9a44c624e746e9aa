import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Card } from "#app/components/card.tsx";
import { useSay } from "#app/components/words.ts";
import type { Trial } from "#contract/endpoints/rule-library.ts";
import { documentLink } from "#contract/values/documents.ts";
import { messages } from "./messages.ts";

export function TrialResult({ trial }: { trial: Trial | undefined }): ReactElement {
  const say = useSay();
  if (!trial)
    return (
      <Card title={say(messages.trial)}>
        <p className="text-sm text-slate-600">{say(messages.notTried)}</p>
      </Card>
    );
  const { read, eligible, documents, clauses, shown } = trial;
  return (
    <Card title={say(messages.trial)}>
      <Announcement tone="done" occasion={trial}>
        <p>{say(messages.outcome, { read, documents, clauses })}</p>
        {read < eligible && <p>{say(messages.newestOnly, { eligible })}</p>}
        {shown.length < clauses && <p>{say(messages.firstOnly, { count: shown.length })}</p>}
      </Announcement>
      <ol lang="zh-CN" className="divide-y divide-slate-200 text-sm">
        {shown.map(({ documentId, title, location, quote }, index) => (
          <li key={index} className="py-2">
            {/* In a new tab, since the rule is not saved yet. */}
            <a href={documentLink(documentId)} target="_blank" rel="noreferrer" className="link">
              {title} {location}
            </a>
            <p>{quote.replace(/\n/g, "")}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
