import type { ReactElement } from "react";
import { Page } from "#app/components/page.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { IssuedLetter } from "#contract/review/letters/endpoints.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages } from "./messages.ts";

export function IssuedLetterPage({ issued, text }: { issued: IssuedLetter; text: LetterText }): ReactElement {
  const t = useT();
  const { id, documentId, issuedBy, issuedAt } = issued;
  return (
    <Page
      title={t(messages.title)}
      back={{ to: documentLink(documentId), label: t(messages.back) }}
      lead={t(messages.frozen, { name: issuedBy, time: minuteOf(issuedAt) })}
      actions={<PaperLinks address={`/download/issuedLetter?id=${id}`} />}
    >
      <div className="mx-auto max-w-3xl">
        <LetterPreview text={text} />
      </div>
    </Page>
  );
}
