/** The fields of each step's dialog. */
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox, Choices } from "#app/forms/choices.tsx";
import { DeadlineField } from "#app/forms/deadline-field.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { daysAfter } from "#contract/common/calendar.ts";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import {
  COMPLAINT_STEPS,
  DAYS_TO_CONCLUDE,
  HANDLINGS,
  handlingNames,
  outcomeNames,
  USUAL_DAYS_TO_ANSWER,
  VERIFICATION_OUTCOMES,
  WORKING_DAYS_TO_COMPLETE,
} from "#contract/oversight/work-orders/values.ts";
import { messages } from "./messages.ts";
import { complaintDayNames } from "./names.ts";
import { Attachments, NameSelect } from "./order-fields.tsx";
import type { OrderView } from "./view.ts";

export function AnswerFields(): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <>
      <TextArea name="text" label={t(messages.answerText)} autoFocus />
      <Choices name="handling" label={t(messages.handling)} options={optionsOf(HANDLINGS, handlingNames)} />
      <TextField
        name="revisedFileId"
        type="file"
        accept={ACCEPTED_EXTENSIONS.join(",")}
        label={t(messages.revisedText)}
        hint={t(messages.revisedHint)}
      />
      <Attachments label={t(messages.evidence)} />
      <Checkbox name="noStateSecrets" label={t(messages.noSecrets)} />
    </>
  );
}

export function CloseFields({ order }: OrderView): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <>
      {order.state === "open" && <Callout tone="note">{t(messages.unanswered)}</Callout>}
      <TextArea name="text" label={t(messages.conclusion)} hint={t(messages.closeHint)} autoFocus />
      <Choices
        name="outcome"
        label={t(messages.outcome)}
        options={optionsOf(VERIFICATION_OUTCOMES, outcomeNames)}
        className="[&_label]:w-full"
      />
    </>
  );
}

export function SendBackFields({ order: { dueOn, complaint }, today }: OrderView): ReactElement {
  const t = useT();
  const usual = daysAfter(today, USUAL_DAYS_TO_ANSWER);
  const latest = complaint && complaint.concludeBy < usual ? complaint.concludeBy : usual;
  return (
    <>
      <TextArea name="text" label={t(messages.sendBackReason)} autoFocus />
      <TextField
        name="dueOn"
        type="date"
        label={t(messages.dueOn)}
        defaultValue={dueOn > today ? dueOn : latest}
        className="w-48"
      />
    </>
  );
}

export function ChangeFields({ order, choices }: OrderView): ReactElement {
  const t = useT();
  return (
    <>
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <TextField name="dueOn" type="date" label={t(messages.dueOn)} defaultValue={order.dueOn} autoFocus />
        <NameSelect
          name="ownerId"
          label={t(messages.owner)}
          among={choices?.owners ?? []}
          defaultValue={order.ownerId}
        />
      </div>
      <TextArea
        name="text"
        label={t(messages.remark)}
        hint={order.isConfidential ? t(messages.withheld) : undefined}
        isOptional
      />
    </>
  );
}

export function NoteFields({ order: { sides, isConfidential } }: OrderView): ReactElement {
  const t = useT();
  return (
    <>
      <TextArea name="text" label={t(messages.remark)} rows={4} autoFocus />
      <Attachments areWithheld={isConfidential} />
      {sides.includes("issuer") && (
        <Checkbox
          name="isInternal"
          label={t(messages.keepInternal)}
          hint={isConfidential ? t(messages.previewedIfShared) : undefined}
          defaultChecked={isConfidential}
        />
      )}
    </>
  );
}

export function QuestionFields({ order, choices }: OrderView): ReactElement {
  const t = useT();
  const experts = choices?.experts ?? [];
  return (
    <>
      {experts.length === 0 && <Callout tone="note">{t(messages.noExperts)}</Callout>}
      <TextArea name="text" label={t(messages.question)} rows={4} autoFocus />
      <NameSelect
        name="expertId"
        label={t(messages.expert)}
        hint={t(order.isConfidential ? messages.expertComplaintHint : messages.expertHint)}
        among={experts}
      />
    </>
  );
}

export function OpinionFields(): ReactElement {
  const t = useT();
  return (
    <>
      <TextArea name="text" label={t(messages.opinionText)} rows={6} autoFocus />
      <Attachments />
    </>
  );
}

export function ComplaintStepFields({
  order,
  today,
  completeBy,
  step: name,
}: OrderView & { step: string }): ReactElement {
  const t = useT();
  const step = COMPLAINT_STEPS.find((each) => each === name) ?? "extended";
  const day = {
    "completion-asked": { hint: t(messages.completionHint) },
    completed: { defaultValue: today, hint: t(messages.completedHint, { days: DAYS_TO_CONCLUDE }) },
    extended: { defaultValue: order.complaint?.concludeBy, hint: t(messages.extendedHint) },
  }[step];
  const field = { ...day, name: "day", label: t(complaintDayNames[step]), autoFocus: true };
  return (
    <>
      {step === "completion-asked" && completeBy ? (
        <DeadlineField {...field} deadline={completeBy} workingDays={WORKING_DAYS_TO_COMPLETE} />
      ) : (
        <TextField {...field} type="date" />
      )}
      {step === "extended" && <TextField name="official" label={t(messages.approver)} />}
      <TextArea name="text" label={t(messages.remark)} />
    </>
  );
}

export function UrgingFields({ step }: { step: string }): ReactElement {
  const t = useT();
  const kind = step === "interviewed" ? step : "urged";
  return (
    <>
      <input type="hidden" name="kind" value={kind} />
      {kind === "interviewed" && <Callout tone="note">{t(messages.interviewHint)}</Callout>}
      <TextArea name="text" label={t(messages.urgingText)} hint={t(messages.urgingHint)} autoFocus />
      <TextField name="day" type="date" label={t(complaintDayNames[kind])} className="w-48" />
      {kind === "interviewed" && <TextField name="official" label={t(messages.interviewee)} />}
    </>
  );
}
