import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { InstitutionField } from "#app/forms/institution-field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { daysAfter } from "#contract/common/calendar.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import { DAYS_TO_CONCLUDE, USUAL_DAYS_TO_ANSWER } from "#contract/oversight/work-orders/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import { Attachments, NameSelect } from "./order-fields.tsx";
import type { NewView } from "./view.ts";

/** Official text is Chinese whatever the interface's language. A regulator urges; it does not order. */
const USUAL_REQUEST = {
  findings: "经审查，该文件存在所列问题。请对照公平竞争审查标准研究处理，并在答复期限前反馈处理方式和有关材料。",
  complaint: "",
};

export function NewOrder({ source, subject, received, choices, units, userId, today }: NewView): ReactElement {
  const t = useT();
  const address = useAddress();
  const isComplaint = source === "complaint";
  const isConfidential = isComplaint || subject?.isSealed;
  const findings = subject?.findings ?? [];
  const title =
    subject && [...`${inTitleMarks(subject.title)}${isComplaint ? "核查" : "整改"}`].slice(0, LONGEST_TITLE).join("");
  return (
    <Page
      title={t(isComplaint ? messages.newComplaint : messages.newOrder)}
      back={
        subject
          ? { to: documentLink(subject.id), label: subject.title }
          : { to: "/workOrder", label: t(messages.title) }
      }
      lead={
        !isComplaint && (
          <Link to={address({ new: "complaint" })} className="link">
            {t(messages.asComplaint)}
          </Link>
        )
      }
    >
      <PostForm
        intent={isComplaint ? "issueOnComplaint" : "issue"}
        hidden={{
          documentId: subject?.id ?? "",
          ...(received && { complaintId: received.id, wording: received.subject, receivedOn: received.receivedOn }),
        }}
        isMultipart
        className="max-w-4xl space-y-4"
      >
        {received ? (
          <Callout tone="note">
            {received.subject} · {t(messages.complaintHint)}
          </Callout>
        ) : (
          isComplaint && <ComplaintFields today={today} />
        )}
        <section className="card space-y-3 p-5">
          <h2 className="text-lg font-bold">{t(messages.forUnit)}</h2>
          {subject && (
            <p>
              <span className="font-medium">{subject.title}</span>{" "}
              <span className="text-sm text-slate-600">
                {t(isConfidential ? messages.documentSealed : messages.documentOpened)}
              </span>
            </p>
          )}
          {!isComplaint && findings.length === 0 && <Callout tone="note">{t(messages.noneConfirmed)}</Callout>}
          {!isComplaint && (
            <Choices
              name="findingIds"
              label={t(messages.findings)}
              isMultiple
              options={findings.map(({ id, location, quote }) => ({ value: id, label: `${location}　${quote}` }))}
              defaultValue={findings.map(({ id }) => id)}
              className="[&_label]:w-full"
            />
          )}
          <TextField name="title" label={t(messages.orderTitle)} defaultValue={title ?? ""} />
          <TextArea
            name="request"
            label={t(messages.request)}
            hint={isConfidential ? t(messages.requestHint) : undefined}
            defaultValue={USUAL_REQUEST[source]}
          />
          <div className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
            <InstitutionField
              name="unitId"
              label={t(messages.unit)}
              choices={units}
              blank={t(common.choose)}
              defaultValue={subject?.unitId ?? ""}
            />
            <NameSelect name="ownerId" label={t(messages.owner)} among={choices.owners} defaultValue={userId} />
            <TextField
              name="dueOn"
              type="date"
              label={t(messages.dueOn)}
              defaultValue={daysAfter(today, USUAL_DAYS_TO_ANSWER)}
            />
          </div>
          {!isComplaint && <Attachments areWithheld={isConfidential} />}
          <button type="submit" className="button button-primary">
            {t(isConfidential ? messages.preview : messages.issue)}
          </button>
        </section>
      </PostForm>
    </Page>
  );
}

function ComplaintFields({ today }: { today: string }): ReactElement {
  const t = useT();
  return (
    <section className="card space-y-3 p-5">
      <h2 className="text-lg font-bold">{t(messages.complaint)}</h2>
      <Callout tone="note">{t(messages.complaintHint)}</Callout>
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
        <TextField name="complainant" label={t(messages.complainant)} isOptional autoComplete="off" />
        <TextField name="contact" label={t(messages.contact)} isOptional autoComplete="off" />
        <TextField
          name="receivedOn"
          type="date"
          label={t(messages.receivedOn)}
          hint={t(messages.receivedHint, { days: DAYS_TO_CONCLUDE })}
          defaultValue={today}
        />
      </div>
      <TextArea name="wording" label={t(messages.wording)} />
      <Attachments areWithheld />
    </section>
  );
}
