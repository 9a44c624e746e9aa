import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Link } from "#app/components/link.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { UncheckedNote } from "#app/components/unchecked-note.tsx";
import { useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { DocumentSummary } from "#contract/endpoints/documents.ts";
import { documentLink } from "#contract/values/documents.ts";
import { CONCLUSIONS, conclusionNames } from "#contract/values/particulars.ts";
import { messages } from "./messages.ts";

type Props = { submissionId: string; record: DocumentSummary; basis: string | null; isCheckedThrough: boolean };

export function AnswerForms({ submissionId: id, record, basis, isCheckedThrough }: Props): ReactElement {
  const say = useSay();
  const address = useAddress();
  const optionsOf = useOptions();
  const [search] = useSearchParams();
  const isReturning = search.get("tab") === "return";
  const tabs = [
    { to: address({ tab: undefined }), label: say(messages.concludeTab), isCurrent: !isReturning },
    { to: address({ tab: "return" }), label: say(messages.sendBackTab), isCurrent: isReturning },
  ];
  return (
    <section className="card px-5 pb-5 pt-2 print:hidden">
      <h2 className="sr-only">{say(messages.answer)}</h2>
      <Tabs label={say(messages.answer)} tabs={tabs} />
      {isReturning ? (
        <PostForm key="return" intent="sendBack" hidden={{ id }} className="space-y-3">
          <TextArea name="answer" label={say(messages.lack)} rows={5} />
          <button type="submit" className="button button-primary">
            {say(messages.sendBack)}
          </button>
        </PostForm>
      ) : (
        <PostForm key="conclude" intent="conclude" hidden={{ id, basis: basis ?? "" }} className="space-y-3">
          <p>
            <Link to={documentLink(record.id)} className="link">
              {say(messages.standing, record.counts)}
            </Link>
          </p>
          {!isCheckedThrough && <UncheckedNote documentId={record.id} />}
          <Choices
            name="conclusion"
            label={say(messages.conclusion)}
            hint={say(messages.final)}
            options={optionsOf(CONCLUSIONS, conclusionNames)}
          />
          <TextArea name="answer" label={say(messages.opinion)} rows={5} />
          <div className="cluster">
            <button type="submit" className="button button-primary">
              {say(messages.conclude)}
            </button>
            <Link to={`/review?id=${record.id}`} className="link text-sm">
              {say(messages.byLetter)}
            </Link>
          </div>
        </PostForm>
      )}
    </section>
  );
}
