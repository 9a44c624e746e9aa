import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/values/formats.ts";
import { messages } from "./messages.ts";

export function RevisionForm({ documentId }: { documentId: string }): ReactElement {
  const say = useSay();
  return (
    <ListSection id="upload" title={say(messages.upload)}>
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
          label={say(messages.revised)}
          hint={say(messages.revisedHint)}
          accept={ACCEPTED_EXTENSIONS.join(",")}
          required
        />
        <Checkbox name="noStateSecrets" label={say(reviewWords.noSecrets)} required />
        <button type="submit" className="button button-primary">
          {say(messages.begin)}
        </button>
      </PostForm>
    </ListSection>
  );
}
