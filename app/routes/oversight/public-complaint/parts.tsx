/** What the public page and the receiving office's screen both show. */
import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Progress } from "#contract/oversight/complaints/endpoints.ts";
import { COMPLAINT_FILES, groundNames, progressNames } from "#contract/oversight/complaints/values.ts";
import { Facts } from "../work-orders/facts.tsx";
import { messages } from "./messages.ts";

export function FilesField(): ReactElement {
  const t = useT();
  return (
    <TextField
      name="fileIds"
      type="file"
      multiple
      isOptional
      label={t(messages.files)}
      hint={t(messages.filesHint, COMPLAINT_FILES)}
    />
  );
}

export function ToldFields(): ReactElement {
  const t = useT();
  return (
    <>
      <TextField name="subject" label={t(messages.subject)} autoComplete="off" />
      <TextArea name="wording" label={t(messages.wording)} rows={6} />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <TextField name="complainant" label={t(messages.complainant)} isOptional autoComplete="off" />
        <TextField name="contact" label={t(messages.contact)} isOptional autoComplete="off" />
      </div>
      <FilesField />
    </>
  );
}

export function NewCode({ code }: { code: string }): ReactElement {
  const t = useT();
  return (
    <section className="card mb-4 space-y-3 p-5">
      <Announcement tone="note" occasion={code}>
        {t(messages.keepCode)}
      </Announcement>
      <h2 className="font-bold">{t(messages.code)}</h2>
      <code className="block text-xl font-bold">{code}</code>
    </section>
  );
}

export function ProgressCard({ progress }: { progress: Progress }): ReactElement {
  const t = useT();
  return (
    <section className="card mb-4 space-y-3 p-5">
      <h2 className="text-lg font-bold">{progress.subject}</h2>
      <Facts
        facts={[
          [t(messages.state), t(progressNames[progress.state])],
          [t(messages.receiver), progress.receiverName],
          [t(messages.receivedOn), progress.receivedOn],
          [t(messages.concludeBy), progress.concludeBy],
        ]}
      />
      {progress.steps.map(({ id, kind, at, text, ground, completeBy }) => (
        <article key={id} className="space-y-2 border-t border-slate-200 pt-3">
          <h3 className="font-bold">
            {t(progressNames[kind])} <span className="text-sm font-normal text-slate-600">{minuteOf(at)}</span>
          </h3>
          <Facts
            facts={[
              [t(messages.ground), ground && t(groundNames[ground])],
              [t(messages.completeBy), completeBy],
            ]}
          />
          {text && <p className="whitespace-pre-wrap">{text}</p>}
        </article>
      ))}
    </section>
  );
}
