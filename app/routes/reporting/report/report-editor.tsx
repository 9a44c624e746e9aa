import type { ReactElement } from "react";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** It shows for an issued report too, so that someone whom a colleague overtook still has their text. */
export function ReportEditor({ report }: Pick<View, "report">): ReactElement {
  const t = useT();
  const { id, version } = report;
  return (
    <PostForm intent="edit" hidden={{ id }} isMultipart className="card max-w-4xl space-y-3 p-5">
      <p className="text-sm text-slate-600">{t(messages.editHint)}</p>
      <SeenVersion version={version} />
      <TextField name="title" label={t(messages.reportTitle)} defaultValue={report.title} />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <TextField name="addressee" label={t(messages.addressee)} defaultValue={report.addressee} isOptional />
        <TextField name="number" label={t(messages.number)} defaultValue={report.number} isOptional />
      </div>
      <TextArea name="opening" label={t(messages.opening)} defaultValue={report.opening} isOptional lang="zh-CN" />
      <TextArea
        name="advice"
        label={t(messages.advice)}
        hint={t(messages.adviceHint)}
        defaultValue={report.advice}
        rows={8}
        isOptional
        lang="zh-CN"
      />
      <button type="submit" className="button button-primary">
        {t(common.save)}
      </button>
    </PostForm>
  );
}
