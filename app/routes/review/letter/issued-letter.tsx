import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { IssuedLetter } from "#contract/review/letters/endpoints.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages } from "./messages.ts";
import { Opinions } from "./opinions.tsx";
import { signOffMessages } from "./sign-off-messages.ts";
import type { View } from "./view.server.ts";

export function IssuedLetterPage({ issued, letter, unshown, signOff }: View & { issued: IssuedLetter }): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { id, documentId, number, issuedBy, issuedAt } = issued;
  return (
    <Page
      title={t(messages.title)}
      back={{ to: documentLink(documentId), label: t(messages.back) }}
      lead={t(messages.frozen, { name: issuedBy, time: minuteOf(issuedAt) })}
      actions={
        <>
          <PaperLinks address={`/download/issuedLetter?id=${id}`} />
          {signOff.mayVoid && (
            <Link to={address({ dialog: "void" })} preventScrollReset className="button">
              {t(signOffMessages.void)}
            </Link>
          )}
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-3 print:block">
        <div className="min-w-0 xl:col-span-2">
          <LetterPreview {...letter} unshown={unshown} />
        </div>
        <Opinions documentId={documentId} opinions={signOff.opinions} />
      </div>
      {search.get("dialog") === "void" && signOff.mayVoid && (
        <ConfirmDialog
          title={t(signOffMessages.voidTitle, { number })}
          intent="void"
          hidden={{ id }}
          action={t(signOffMessages.voidNow)}
          closeTo={address({ dialog: undefined })}
        >
          <p>{t(signOffMessages.voidWarning)}</p>
          <TextField name="reason" label={t(signOffMessages.voidReason)} hint={t(signOffMessages.voidReasonHint)} />
          <Checkbox
            name="withdrawsConclusion"
            label={t(signOffMessages.withdrawConclusion)}
            hint={t(signOffMessages.withdrawConclusionHint)}
          />
        </ConfirmDialog>
      )}
    </Page>
  );
}
