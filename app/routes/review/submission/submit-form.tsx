import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { attachmentKindNames } from "#contract/review/submissions/values.ts";
import { CaseAttachmentField } from "./attachment-fields.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.server.ts";

/** It is filled in from the earlier submission, so that nothing is typed or attached a second time. */
export function SubmitForm({ record, reviewers, earlier, cases, today, hasTable }: View): ReactElement {
  const t = useT();
  const { id: documentId, revision } = record;
  const isRevision = earlier !== null && earlier.documentId !== documentId;
  const carried = cases
    .flatMap(({ attachments }) => attachments)
    .filter(({ submissionId, kind }) => submissionId === earlier?.id && !(isRevision && kind === "adoption"));
  const isOnPaper = earlier?.isOnPaper;
  return (
    <section className="card p-5 print:hidden">
      <h2 className="text-lg font-bold">
        {isOnPaper ? t(messages.registerTitle, { revision }) : t(messages.submitTitle)}
      </h2>
      <p className="mb-3 text-sm text-slate-600">
        {t(earlier ? messages.againLead : messages.submitLead)}
        {earlier?.status === "awaiting" && t(messages.replaces, earlier)}
      </p>
      <PostForm intent="submit" hidden={{ documentId }} isMultipart className="space-y-3">
        {isOnPaper ? (
          <TextField name="receivedOn" type="date" label={t(messages.openedOn)} defaultValue={today} />
        ) : (
          <>
            <Select
              name="reviewerId"
              label={t(messages.reviewer)}
              options={reviewers.map(({ id, name }) => ({ value: id, label: name }))}
              defaultValue={earlier?.reviewerId}
            />
            <TextArea
              name="explanation"
              label={t(attachmentKindNames.explanation)}
              hint={t(messages.explanationHint)}
              defaultValue={earlier?.explanation}
            />
          </>
        )}
        <CaseAttachmentField kind="explanation" />
        {!isOnPaper && (
          <TextArea
            name="firstOpinion"
            label={t(attachmentKindNames.firstOpinion)}
            defaultValue={earlier?.firstOpinion}
          />
        )}
        <CaseAttachmentField kind="firstOpinion" />
        {hasTable && !carried.some(({ kind }) => kind === "adoption") && (
          <p className="text-sm">
            <a
              href={`/download/adoption?id=${documentId}&of=${isRevision ? "made" : "answers"}&format=docx`}
              className="link"
            >
              {t(messages.tableGoesAlong)}
            </a>
          </p>
        )}
        {(isRevision || hasTable) && <CaseAttachmentField kind="adoption" />}
        <CaseAttachmentField kind="other" />
        {carried.length > 0 && (
          <Choices
            name="leftOut"
            label={t(messages.leftOut)}
            hint={t(messages.leftOutHint)}
            options={carried.map(({ id, name }) => ({ value: id, label: name }))}
            isMultiple
          />
        )}
        <button type="submit" className="button button-primary">
          {t(isOnPaper ? messages.register : messages.submit)}
        </button>
      </PostForm>
    </section>
  );
}
