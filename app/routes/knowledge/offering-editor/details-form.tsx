import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { Draft } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

/** Publishing posts this form too, so that what is published is what the page shows. */
export const DETAILS_FORM = "details-form";

export function DetailsForm({
  id,
  kind,
  title,
  summary,
  version,
  rules,
  courses,
}: Omit<Draft, "outline">): ReactElement {
  const t = useT();
  const count = (name: string, label: string, value: number | null, hint?: string): ReactElement => (
    <TextField name={name} label={label} hint={hint} inputMode="numeric" defaultValue={value ?? ""} />
  );
  return (
    <Card title={t(messages.details)} lead={rules ? t(messages.laterOnly) : undefined}>
      <PostForm intent={kind} elementId={DETAILS_FORM} hidden={{ id }} className="space-y-3">
        <TextField name="title" label={t(words.title)} defaultValue={title} />
        <TextArea name="summary" label={t(messages.summary)} defaultValue={summary} isOptional />
        {rules && (
          <>
            {count("minutes", t(messages.minutes), rules.minutes)}
            {count("passMark", t(words.passMark), rules.passMark, t(messages.passMarkHint))}
            {count("attemptsAllowed", t(messages.attempts), rules.attemptsAllowed, t(messages.attemptsHint))}
            {count("questionsDrawn", t(messages.drawn), rules.questionsDrawn, t(messages.drawnHint))}
            <Select
              name="courseId"
              label={t(messages.course)}
              defaultValue={rules.courseId ?? ""}
              options={[
                { value: "", label: t(messages.noCourse) },
                ...courses.map((course) => ({ value: course.id, label: course.title })),
              ]}
            />
          </>
        )}
        <SeenVersion version={version} />
        <button type="submit" className="button">
          {t(common.save)}
        </button>
      </PostForm>
    </Card>
  );
}
