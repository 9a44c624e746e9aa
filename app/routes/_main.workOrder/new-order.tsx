import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { daysAfter } from "#contract/values/calendar.ts";
import { documentLink, LONGEST_TITLE } from "#contract/values/documents.ts";
import { DAYS_TO_CONCLUDE, USUAL_DAYS_TO_ANSWER } from "#contract/values/work-orders.ts";
import { messages } from "./messages.ts";
import { Attachments, NameSelect } from "./order-fields.tsx";
import type { NewView } from "./view.ts";

/** Official text is Chinese whatever the interface's language. A regulator urges; it does not order. */
const USUAL_REQUEST = {
  findings: "经审查，该文件存在所列问题。请对照公平竞争审查标准研究处理，并在答复期限前反馈处理方式和有关材料。",
  complaint: "",
};

export function NewOrder({ source, subject, choices, userId, today }: NewView): ReactElement {
  const say = useSay();
  const address = useAddress();
  const isComplaint = source === "complaint";
  const isConfidential = isComplaint || subject?.isSealed;
  const findings = subject?.findings ?? [];
  const title = subject && [...`《${subject.title}》${isComplaint ? "核查" : "整改"}`].slice(0, LONGEST_TITLE).join("");
  return (
    <Page
      title={say(isComplaint ? messages.newComplaint : messages.newOrder)}
      back={
        subject
          ? { to: documentLink(subject.id), label: subject.title }
          : { to: "/workOrder", label: say(messages.title) }
      }
      lead={
        !isComplaint && (
          <Link to={address({ new: "complaint" })} className="link">
            {say(messages.asComplaint)}
          </Link>
        )
      }
    >
      <PostForm
        intent={isComplaint ? "issueOnComplaint" : "issue"}
        hidden={{ documentId: subject?.id ?? "" }}
        isMultipart
        className="max-w-4xl space-y-4"
      >
        {isComplaint && <ComplaintFields today={today} />}
        <section className="card space-y-3 p-5">
          <h2 className="text-lg font-bold">{say(messages.forUnit)}</h2>
          {subject && (
            <p>
              <span className="font-medium">{subject.title}</span>{" "}
              <span className="text-sm text-slate-600">
                {say(isConfidential ? messages.documentSealed : messages.documentOpened)}
              </span>
            </p>
          )}
          {!isComplaint && findings.length === 0 && <Callout tone="note">{say(messages.noneConfirmed)}</Callout>}
          {!isComplaint && (
            <Choices
              name="findingIds"
              label={say(messages.findings)}
              isMultiple
              options={findings.map(({ id, location, quote }) => ({ value: id, label: `${location}　${quote}` }))}
              defaultValue={findings.map(({ id }) => id)}
              className="[&_label]:w-full"
            />
          )}
          <TextField name="title" label={say(messages.orderTitle)} defaultValue={title ?? ""} />
          <TextArea
            name="request"
            label={say(messages.request)}
            hint={isConfidential ? say(messages.requestHint) : undefined}
            defaultValue={USUAL_REQUEST[source]}
          />
          <div className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
            <NameSelect
              name="unitId"
              label={say(messages.unit)}
              among={choices.units}
              defaultValue={subject?.unitId ?? ""}
            />
            <NameSelect name="ownerId" label={say(messages.owner)} among={choices.owners} defaultValue={userId} />
            <TextField
              name="dueOn"
              type="date"
              label={say(messages.dueOn)}
              defaultValue={daysAfter(today, USUAL_DAYS_TO_ANSWER)}
            />
          </div>
          {!isComplaint && <Attachments areWithheld={isConfidential} />}
          <button type="submit" className="button button-primary">
            {say(isConfidential ? messages.preview : messages.issue)}
          </button>
        </section>
      </PostForm>
    </Page>
  );
}

function ComplaintFields({ today }: { today: string }): ReactElement {
  const say = useSay();
  return (
    <section className="card space-y-3 p-5">
      <h2 className="text-lg font-bold">{say(messages.complaint)}</h2>
      <Callout tone="note">{say(messages.complaintHint)}</Callout>
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
        <TextField name="complainant" label={say(messages.complainant)} isOptional autoComplete="off" />
        <TextField name="contact" label={say(messages.contact)} isOptional autoComplete="off" />
        <TextField
          name="receivedOn"
          type="date"
          label={say(messages.receivedOn)}
          hint={say(messages.receivedHint, { days: DAYS_TO_CONCLUDE })}
          defaultValue={today}
        />
      </div>
      <TextArea name="wording" label={say(messages.wording)} />
      <Attachments areWithheld />
    </section>
  );
}
