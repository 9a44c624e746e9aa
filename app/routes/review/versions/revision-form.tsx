import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { messages } from "./messages.ts";

export function RevisionForm({ documentId }: { documentId: string }): ReactElement {
  const t = useT();
  return (
    <ListSection id="upload" title={t(messages.upload)}>
      <PostForm
        intent="revise"
        hidden={{ id: documentId }}
        isMultipart
        validatesInBrowser
        className="max-w-2xl space-y-3"
      >
        <TextField
          type="file"
          name="file"
          label={t(messages.revised)}
          hint={t(messages.revisedHint)}
          accept={ACCEPTED_EXTENSIONS.join(",")}
          required
        />
        <Checkbox name="noStateSecrets" label={t(reviewWords.noSecrets)} required />
        <button type="submit" className="button button-primary">
          {t(messages.begin)}
        </button>
      </PostForm>
    </ListSection>
  );
}
