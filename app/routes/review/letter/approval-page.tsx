import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { PaperLinks } from "#app/components/paper-links.tsx";
import { useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { documentLink } from "#contract/review/documents/values.ts";
import { signOffNotices } from "#contract/review/letters/notices.ts";
import { stepNames } from "#contract/review/letters/sign-off.ts";
import type { SignOff } from "#contract/review/letters/sign-off-endpoints.ts";
import { wholeText } from "#contract/review/letters/values.ts";
import { papersLink } from "#contract/review/papers/values.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages as letterMessages } from "./messages.ts";
import { Opinions } from "./opinions.tsx";
import { signOffMessages as messages } from "./sign-off-messages.ts";
import type { View } from "./view.server.ts";

type Props = View & { waiting: NonNullable<SignOff["waiting"]> };

/** The letter as it was sent for approval, which nobody can edit. */
export function ApprovalPage(view: Props): ReactElement {
  const t = useT();
  const { documentId, letter, unshown, stage, signOff, waiting } = view;
  const { id, step, people, areStandIns, isOutdated } = waiting;
  const names = { step: t(stepNames[step]), names: people.join("、") };
  return (
    <Page
      title={t(letterMessages.title)}
      back={{ to: documentLink(documentId), label: t(letterMessages.back) }}
      lead={t(
        people.length === 0 ? messages.nobodyLeft : areStandIns ? messages.awaitsStandIn : messages.awaits,
        names,
      )}
      actions={<PaperLinks address={`/download/letter?id=${documentId}`} />}
    >
      {isOutdated && (
        <Callout tone="fault" className="mb-4">
          {t(signOffNotices["signOff.outdated"])}
        </Callout>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-3 print:block">
        <div className="min-w-0 xl:col-span-2">
          <LetterPreview {...letter} text={wholeText(letter, letter.conclusion, stage)} unshown={unshown} isDraft />
        </div>
        <div className="space-y-4 print:hidden">
          <Opinions documentId={documentId} opinions={signOff.opinions} />
          {waiting.mayAct && <AnswerForm key={id + step} {...view} />}
          {waiting.mayWithdraw && (
            <PostForm intent="withdraw" hidden={{ id }}>
              <button type="submit" className="button">
                {t(messages.withdraw)}
              </button>
            </PostForm>
          )}
        </div>
      </div>
    </Page>
  );
}

function AnswerForm({ documentId, letter, waiting: { id, step, isOutdated } }: Props): ReactElement {
  const t = useT();
  const isSigning = step === "sign" && !isOutdated;
  // A form that was refused stays about the round that its user read.
  const seen = useRejection("answer")?.values;
  return (
    <PostForm
      intent="answer"
      hidden={{ id: String(seen?.id ?? id), step: String(seen?.step ?? step) }}
      className="card space-y-3 p-5"
    >
      <TextArea name="opinion" label={t(messages[`${step}Opinion`])} hint={t(messages.opinionHint)} />
      {isSigning && (
        <TextField
          name="number"
          label={t(letterMessages.issueNumber)}
          hint={t(letterMessages.issueWarning)}
          defaultValue={letter.text.number || (letter.nextNumber ?? "")}
        />
      )}
      <div className="cluster">
        {!isOutdated && (
          <button type="submit" name="verdict" value="agreed" className="button button-primary">
            {t(isSigning ? messages.sign : messages.agree)}
          </button>
        )}
        <button type="submit" name="verdict" value="returned" className="button">
          {t(messages.sendBack)}
        </button>
        <Link to={papersLink(documentId)} className="link text-sm">
          {t(messages.otherPapers)}
        </Link>
      </div>
    </PostForm>
  );
}
