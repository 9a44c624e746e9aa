import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { DeadlineField } from "#app/forms/deadline-field.tsx";
import { TextArea } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Deadline } from "#contract/common/working-days/endpoints.ts";
import { MATERIALS, materialNames, WORKING_DAYS_TO_MEND } from "#contract/review/submissions/values.ts";
import { messages } from "./messages.ts";

export function ReturnForm({ id, replyBy }: { id: string; replyBy: Deadline }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <PostForm intent="sendBack" hidden={{ id }} className="space-y-3">
      <Choices name="lacking" label={t(messages.lacking)} options={optionsOf(MATERIALS, materialNames)} isMultiple />
      <TextArea name="answer" label={t(messages.lack)} />
      <DeadlineField name="replyBy" label={t(messages.replyBy)} deadline={replyBy} workingDays={WORKING_DAYS_TO_MEND} />
      <button type="submit" className="button button-primary">
        {t(messages.sendBack)}
      </button>
    </PostForm>
  );
}

export function StopForm({ id }: { id: string }): ReactElement {
  const t = useT();
  return (
    <section className="card p-5 print:hidden">
      <h2 className="text-lg font-bold">{t(messages.stopTitle)}</h2>
      <p className="mb-3 text-sm text-slate-600">{t(messages.stopLead)}</p>
      <PostForm intent="stop" hidden={{ id }} className="space-y-3">
        <TextArea name="reason" label={t(messages.reason)} rows={2} />
        <button type="submit" className="button">
          {t(messages.stop)}
        </button>
      </PostForm>
    </section>
  );
}
