import { type FormEvent, type ReactElement, useState } from "react";
import { Icon } from "#app/components/icon.tsx";
import { common, useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { wholeText } from "#contract/review/letters/values.ts";
import { CONCLUSIONS, conclusionNames } from "#contract/review/particulars/values.ts";
import { LetterPreview } from "./letter-preview.tsx";
import { messages } from "./messages.ts";
import { signOffMessages } from "./sign-off-messages.ts";
import { useAutosave } from "./use-autosave.ts";
import type { View } from "./view.server.ts";

/** `maySend` is for a user who can issue the letter, or send it for checking. */
type Props = View & { maySend: boolean };

export function LetterEditor({
  documentId,
  stage,
  letter,
  unshown,
  signOff,
  objection,
  editorId,
  maySend,
}: Props): ReactElement {
  const t = useT();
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
  const settled = savedAt ? t(messages.savedAt, { time: minuteOf(savedAt) }) : t(messages.neverSaved);
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2 print:block">
      <PostForm
        intent="save"
        hidden={{ documentId, ...origin }}
        isMultipart
        onInput={onInput}
        className="card space-y-3 px-5 pt-5 print:hidden"
      >
        {rejection?.errors.overwrite && <Checkbox name="overwrite" label={t(common.overwrite)} />}
        <TextField name="title" label={t(messages.letterTitle)} defaultValue={text.title} />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="addressee" label={t(messages.addressee)} defaultValue={text.addressee} isOptional />
          <TextField name="number" label={t(messages.number)} defaultValue={text.number} isOptional />
        </div>
        <TextArea
          name="body"
          label={t(messages.body)}
          hint={t(messages.bodyHint)}
          defaultValue={text.body}
          rows={16}
          lang="zh-CN"
        />
        <Select
          name="conclusion"
          label={t(messages.conclusion)}
          hint={objection ?? t(messages.conclusionHint)}
          options={[{ value: "", label: t(messages.noConclusion) }, ...optionsOf(CONCLUSIONS, conclusionNames)]}
          defaultValue={letter.conclusion ?? ""}
        />
        <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
          <TextField name="issuer" label={t(messages.issuer)} defaultValue={text.issuer} />
          <TextField name="date" type="date" label={t(messages.date)} defaultValue={text.date} />
          <TextField name="contact" label={t(messages.contact)} defaultValue={text.contact} isOptional />
          <TextField name="replyBy" type="date" label={t(messages.replyBy)} defaultValue={text.replyBy} isOptional />
        </div>
        <TextField name="copyTo" label={t(messages.copyTo)} defaultValue={text.copyTo} isOptional />
        <div className="border-t border-slate-200 py-4">
          <div className="cluster">
            <button type="submit" className="button">
              {t(messages.save)}
            </button>
            <button
              type="submit"
              name="after"
              value="docx"
              data-download
              className={maySend ? "button" : "button button-primary"}
            >
              <Icon name="download" />
              {t(messages.download)}
            </button>
            <button type="submit" name="after" value="pdf" data-download className="button">
              <Icon name="download" />
              {t(messages.downloadPdf)}
            </button>
            {maySend && (
              <button type="submit" name="after" value="issue" className="button button-primary">
                {t(signOff.handlers ? signOffMessages.start : messages.issue)}
              </button>
            )}
            <p
              aria-live="polite"
              className={`text-sm ${autosave.state === "failed" ? "font-bold text-fault" : "text-slate-600"}`}
            >
              {autosave.state === "saved"
                ? settled
                : t(autosave.state === "failed" ? messages.autosaveFailed : messages.unsaved)}
            </p>
          </div>
        </div>
      </PostForm>
      <LetterPreview
        {...letter}
        text={wholeText({ ...letter, text: typed }, objection || letter.isStale ? null : conclusion, stage)}
        unshown={unshown}
        isDraft
      />
    </div>
  );
}
