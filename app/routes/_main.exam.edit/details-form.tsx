import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { Draft } from "#contract/endpoints/teaching.ts";
import { words } from "../_main.exam/words.ts";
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
  const say = useSay();
  const count = (name: string, label: string, value: number | null, hint?: string): ReactElement => (
    <TextField name={name} label={label} hint={hint} inputMode="numeric" defaultValue={value ?? ""} />
  );
  return (
    <Card title={say(messages.details)} lead={rules ? say(messages.laterOnly) : undefined}>
      <PostForm intent={kind} elementId={DETAILS_FORM} hidden={{ id }} className="space-y-3">
        <TextField name="title" label={say(words.title)} defaultValue={title} />
        <TextArea name="summary" label={say(messages.summary)} defaultValue={summary} isOptional />
        {rules && (
          <>
            {count("minutes", say(messages.minutes), rules.minutes)}
            {count("passMark", say(words.passMark), rules.passMark, say(messages.passMarkHint))}
            {count("attemptsAllowed", say(messages.attempts), rules.attemptsAllowed, say(messages.attemptsHint))}
            {count("questionsDrawn", say(messages.drawn), rules.questionsDrawn, say(messages.drawnHint))}
            <Select
              name="courseId"
              label={say(messages.course)}
              defaultValue={rules.courseId ?? ""}
              options={[
                { value: "", label: say(messages.noCourse) },
                ...courses.map((course) => ({ value: course.id, label: course.title })),
              ]}
            />
          </>
        )}
        <SeenVersion version={version} />
        <button type="submit" className="button">
          {say(common.save)}
        </button>
      </PostForm>
    </Card>
  );
}
