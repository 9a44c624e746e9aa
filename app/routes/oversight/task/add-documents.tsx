import type { ReactElement } from "react";
import { reviewWords, stageNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { OversizeFiles, useOversize } from "#app/forms/refused-files.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { MAX_ARCHIVE_FILES, MAX_ARCHIVE_MEGABYTES, MAX_FILE_MEGABYTES } from "#contract/common/files/limits.ts";
import { MAX_TASK_FILES_PER_UPLOAD } from "#contract/oversight/tasks/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import type { AddView, View } from "./view.ts";

export function AddDocuments({ task, population, collected }: Pick<View, "task"> & AddView): ReactElement {
  const t = useT();
  const asksForDetails = task.periodFrom || task.periodTo || task.documentTypes.length > 0;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <section className="card min-w-0 p-5 lg:row-span-2">
        <h2 className="mb-3 text-lg font-bold">{t(messages.upload)}</h2>
        {/* The key empties the form once its files have been taken in. */}
        <UploadForm key={task.counts.received} id={task.id} />
      </section>
      <section className="card min-w-0 p-5">
        <h2 className="mb-3 text-lg font-bold">{t(messages.sample)}</h2>
        <PostForm intent="drawSample" hidden={{ id: task.id }} className="space-y-4">
          <p className="text-slate-700">
            {t(messages.population, { count: population })} {asksForDetails && t(messages.unrecorded)}
          </p>
          <TextField name="size" inputMode="numeric" label={t(messages.size)} className="w-32" />
          <TextField name="seed" label={t(messages.seed)} hint={t(messages.seedHint)} isOptional />
          <button type="submit" className="button">
            {t(messages.draw)}
          </button>
        </PostForm>
      </section>
      <section className="card min-w-0 p-5">
        <h2 className="mb-3 text-lg font-bold">{t(messages.fromWebsites)}</h2>
        <PostForm intent="takeCollected" hidden={{ id: task.id }} className="space-y-4">
          <p className="text-slate-700">{t(messages.collected, { count: collected })}</p>
          {collected > 0 && (
            <button type="submit" className="button">
              {t(messages.takeCollected)}
            </button>
          )}
        </PostForm>
      </section>
    </div>
  );
}

function UploadForm({ id }: { id: string }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { oversize, setAsideOversize } = useOversize({ takesArchives: true });
  return (
    <PostForm intent="upload" hidden={{ id }} isMultipart validatesInBrowser className="space-y-4">
      <OversizeFiles files={oversize} isReported />
      <TextField
        type="file"
        name="files"
        label={t(messages.files)}
        hint={t(messages.filesHint, {
          files: MAX_TASK_FILES_PER_UPLOAD,
          megabytes: MAX_FILE_MEGABYTES,
          archiveMegabytes: MAX_ARCHIVE_MEGABYTES,
          members: MAX_ARCHIVE_FILES,
        })}
        accept={[".zip", ...ACCEPTED_EXTENSIONS].join(",")}
        multiple
        required
        onChange={setAsideOversize}
      />
      <p className="text-sm text-slate-600">
        {t(messages.sheetHint)}{" "}
        <a href="/templates/task-documents.csv" download="文件清单.csv" className="link">
          {t(messages.template)}
        </a>
      </p>
      <Select
        name="stage"
        label={t(reviewWords.stage)}
        hint={t(reviewWords.stageHint)}
        options={optionsOf(STAGES, stageNames)}
        defaultValue="in-force"
      />
      <Checkbox name="noStateSecrets" label={t(reviewWords.noSecrets)} required />
      <button type="submit" className="button button-primary">
        {t(messages.send)}
      </button>
    </PostForm>
  );
}
