import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Card } from "#app/components/card.tsx";
import { useT } from "#app/components/words.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Trial } from "#contract/review/rule-library/endpoints.ts";
import { messages } from "./messages.ts";

export function TrialResult({ trial }: { trial: Trial | undefined }): ReactElement {
  const t = useT();
  if (!trial)
    return (
      <Card title={t(messages.trial)}>
        <p className="text-sm text-slate-600">{t(messages.notTried)}</p>
      </Card>
    );
  const { read, eligible, documents, clauses, shown } = trial;
  return (
    <Card title={t(messages.trial)}>
      <Announcement tone="done" occasion={trial}>
        <p>{t(messages.outcome, { read, documents, clauses })}</p>
        {read < eligible && <p>{t(messages.newestOnly, { eligible })}</p>}
        {shown.length < clauses && <p>{t(messages.firstOnly, { count: shown.length })}</p>}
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
