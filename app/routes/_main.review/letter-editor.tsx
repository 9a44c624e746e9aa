import { type FormEvent, type ReactElement, useState } from "react";
import { Icon } from "#app/components/icon.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { Letter } from "#contract/endpoints/letters.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import type { Stage } from "#contract/values/documents.ts";
import { withConclusion } from "#contract/values/letter.ts";
import { CONCLUSIONS, conclusionNames } from "#contract/values/particulars.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages } from "./messages.ts";
import { useAutosave } from "./use-autosave.ts";

type Props = { documentId: string; stage: Stage; letter: Letter; objection: string | null; editorId: string };

export function LetterEditor({ documentId, stage, letter, objection, editorId }: Props): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const rejection = useRejection("save");
  const autosave = useAutosave();
  const [typed, setTyped] = useState(letter.text);
  const [conclusion, setConclusion] = useState(letter.conclusion);
  // These say which draft the text in the fields began from, so they stay as they are when the loader runs again.
  const [origin] = useState(() => ({
    version: String(rejection?.values.version ?? letter.version),
    basis: String(rejection?.values.basis ?? letter.basis),
    editorId: String(rejection?.values.editorId ?? editorId),
  }));

  function onInput({ target, currentTarget }: FormEvent<HTMLFormElement>): void {
    if (target instanceof HTMLSelectElement) setConclusion(CONCLUSIONS.find((each) => each === target.value) ?? null);
    else if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      setTyped({ ...typed, [target.name]: target.value });
    autosave.schedule(currentTarget);
  }

  const { text } = letter;
  const savedAt = autosave.savedAt ?? letter.savedAt;
  const settled = savedAt ? say(messages.savedAt, { time: minuteOf(savedAt) }) : say(messages.neverSaved);
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2 print:block">
      <PostForm
        intent="save"
        hidden={{ documentId, ...origin }}
        isMultipart
        onInput={onInput}
        className="card space-y-3 px-5 pt-5 print:hidden"
      >
        {rejection?.errors.overwrite && <Checkbox name="overwrite" label={say(common.overwrite)} />}
        <TextField name="title" label={say(messages.letterTitle)} defaultValue={text.title} />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="addressee" label={say(messages.addressee)} defaultValue={text.addressee} isOptional />
          <TextField name="number" label={say(messages.number)} defaultValue={text.number} isOptional />
        </div>
        <TextArea
          name="body"
          label={say(messages.body)}
          hint={say(messages.bodyHint)}
          defaultValue={text.body}
          rows={16}
          lang="zh-CN"
        />
        <Select
          name="conclusion"
          label={say(messages.conclusion)}
          hint={objection ?? say(messages.conclusionHint)}
          options={[{ value: "", label: say(messages.noConclusion) }, ...optionsOf(CONCLUSIONS, conclusionNames)]}
          defaultValue={letter.conclusion ?? ""}
        />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="issuer" label={say(messages.issuer)} defaultValue={text.issuer} />
          <TextField name="date" type="date" label={say(messages.date)} defaultValue={text.date} />
        </div>
        <div className="border-t border-slate-200 py-4">
          <div className="cluster">
            <button type="submit" className="button">
              {say(messages.save)}
            </button>
            <button
              type="submit"
              name="after"
              value="docx"
              data-download
              className={letter.nextNumber ? "button" : "button button-primary"}
            >
              <Icon name="download" />
              {say(messages.download)}
            </button>
            <button type="submit" name="after" value="pdf" data-download className="button">
              <Icon name="download" />
              {say(messages.downloadPdf)}
            </button>
            {letter.nextNumber && (
              <button type="submit" name="after" value="issue" className="button button-primary">
                {say(messages.issue)}
              </button>
            )}
            <p
              aria-live="polite"
              className={`text-sm ${autosave.state === "failed" ? "font-bold text-fault" : "text-slate-600"}`}
            >
              {autosave.state === "saved"
                ? settled
                : say(autosave.state === "failed" ? messages.autosaveFailed : messages.unsaved)}
            </p>
          </div>
        </div>
      </PostForm>
      <LetterPreview text={withConclusion(typed, objection || letter.isStale ? null : conclusion, stage)} isDraft />
    </div>
  );
}
