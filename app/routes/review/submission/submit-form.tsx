import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { Select, TextArea } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Submission } from "#contract/review/submissions/endpoints.ts";
import { messages } from "./messages.ts";

type Props = {
  documentId: string;
  reviewers: readonly { id: string; name: string }[];
  /** One that was returned or withdrawn, whose words the drafter need not type again. */
  earlier: Submission | undefined;
};

export function SubmitForm({ documentId, reviewers, earlier }: Props): ReactElement {
  const t = useT();
  return (
    <section className="card p-5">
      <h2 className="text-lg font-bold">{t(messages.submitTitle)}</h2>
      <p className="mb-3 text-sm text-slate-600">{t(messages.submitLead)}</p>
      <PostForm intent="submit" hidden={{ documentId }} className="space-y-3">
        <Select
          name="reviewerId"
          label={t(messages.reviewer)}
          options={reviewers.map(({ id, name }) => ({ value: id, label: name }))}
          defaultValue={earlier?.reviewerId}
        />
        <TextArea
          name="explanation"
          label={t(messages.explanation)}
          hint={t(messages.explanationHint)}
          defaultValue={earlier?.explanation}
          rows={5}
        />
        <TextArea name="firstOpinion" label={t(messages.firstOpinion)} defaultValue={earlier?.firstOpinion} />
        <button type="submit" className="button button-primary">
          {t(messages.submit)}
        </button>
      </PostForm>
    </section>
  );
}
