import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { UncheckedNote } from "#app/components/unchecked-note.tsx";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Deadline } from "#contract/common/working-days/endpoints.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { letterLink } from "#contract/review/letters/values.ts";
import { CONCLUSIONS, conclusionNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";
import { ReturnForm } from "./return-forms.tsx";

type Props = {
  submissionId: string;
  record: DocumentSummary;
  basis: string | null;
  isCheckedThrough: boolean;
  hasPath: boolean;
  replyBy: Deadline;
};

export function AnswerForms({
  submissionId: id,
  record,
  basis,
  isCheckedThrough,
  hasPath,
  replyBy,
}: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const isReturning = search.get("tab") === "return";
  const tabs = [
    { to: address({ tab: undefined }), label: t(messages.concludeTab), isCurrent: !isReturning },
    { to: address({ tab: "return" }), label: t(messages.sendBackTab), isCurrent: isReturning },
  ];
  return (
    <section className="card px-5 pb-5 pt-2 print:hidden">
      <h2 className="sr-only">{t(messages.answer)}</h2>
      <Tabs label={t(messages.answer)} tabs={tabs} />
      {isReturning ? (
        <ReturnForm id={id} replyBy={replyBy} />
      ) : hasPath ? (
        <div className="space-y-3">
          <p>{t(messages.byPath)}</p>
          <Link to={letterLink(record.id)} className="button button-primary">
            {t(messages.toLetter)}
          </Link>
        </div>
      ) : (
        <PostForm key="conclude" intent="conclude" hidden={{ id, basis: basis ?? "" }} className="space-y-3">
          <p>
            <Link to={documentLink(record.id)} className="link">
              {t(messages.standing, record.counts)}
            </Link>
          </p>
          {!isCheckedThrough && <UncheckedNote documentId={record.id} />}
          <Choices
            name="conclusion"
            label={t(messages.conclusion)}
            hint={t(messages.final)}
            options={optionsOf(CONCLUSIONS, conclusionNames)}
          />
          <TextArea name="answer" label={t(messages.opinion)} rows={5} />
          <div className="cluster">
            <button type="submit" className="button button-primary">
              {t(messages.conclude)}
            </button>
            <Link to={letterLink(record.id)} className="link text-sm">
              {t(messages.byLetter)}
            </Link>
          </div>
        </PostForm>
      )}
    </section>
  );
}
