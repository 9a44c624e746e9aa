import type { ReactElement } from "react";
import { Page } from "#app/components/page.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useSay } from "#app/components/words.ts";
import type { IssuedLetter } from "#contract/endpoints/letters.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { documentLink } from "#contract/values/documents.ts";
import type { LetterText } from "#contract/values/letter.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages } from "./messages.ts";

export function IssuedLetterPage({ issued, text }: { issued: IssuedLetter; text: LetterText }): ReactElement {
  const say = useSay();
  const { id, documentId, issuedBy, issuedAt } = issued;
  return (
    <Page
      title={say(messages.title)}
      back={{ to: documentLink(documentId), label: say(messages.back) }}
      lead={say(messages.frozen, { name: issuedBy, time: minuteOf(issuedAt) })}
      actions={<PaperLinks address={`/download/issuedLetter?id=${id}`} />}
    >
      <div className="mx-auto max-w-3xl">
        <LetterPreview text={text} />
      </div>
    </Page>
  );
}
