import type { ReactElement } from "react";
import { reviewWords, stageNames } from "#app/components/review-names.ts";
import { useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { OversizeFiles, useOversize } from "#app/forms/refused-files.tsx";
import { STAGES } from "#contract/values/documents.ts";
import { ACCEPTED_EXTENSIONS } from "#contract/values/formats.ts";
import { MAX_ARCHIVE_FILES, MAX_ARCHIVE_MEGABYTES, MAX_FILE_MEGABYTES } from "#contract/values/limits.ts";
import { MAX_TASK_FILES_PER_UPLOAD } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";
import type { AddView, View } from "./view.ts";

export function AddDocuments({ task, population }: Pick<View, "task"> & AddView): ReactElement {
  const say = useSay();
  const asksForDetails = task.periodFrom || task.periodTo || task.documentTypes.length > 0;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <section className="card min-w-0 p-5">
        <h2 className="mb-3 text-lg font-bold">{say(messages.upload)}</h2>
        {/* The key empties the form once its files have been taken in. */}
        <UploadForm key={task.counts.received} id={task.id} />
      </section>
      <section className="card min-w-0 p-5">
        <h2 className="mb-3 text-lg font-bold">{say(messages.sample)}</h2>
        <PostForm intent="drawSample" hidden={{ id: task.id }} className="space-y-4">
          <p className="text-slate-700">
            {say(messages.population, { count: population })} {asksForDetails && say(messages.unrecorded)}
          </p>
          <TextField name="size" inputMode="numeric" label={say(messages.size)} className="w-32" />
          <TextField name="seed" label={say(messages.seed)} hint={say(messages.seedHint)} isOptional />
          <button type="submit" className="button">
            {say(messages.draw)}
          </button>
        </PostForm>
      </section>
    </div>
  );
}

function UploadForm({ id }: { id: string }): ReactElement {
  const say = useSay();
  const optionsOf = useOptions();
  const { oversize, setAsideOversize } = useOversize({ takesArchives: true });
  return (
    <PostForm intent="upload" hidden={{ id }} isMultipart validatesInBrowser className="space-y-4">
      <OversizeFiles files={oversize} isReported />
      <TextField
        type="file"
        name="files"
        label={say(messages.files)}
        hint={say(messages.filesHint, {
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
        {say(messages.sheetHint)}{" "}
        <a href="/templates/task-documents.csv" download="文件清单.csv" className="link">
          {say(messages.template)}
        </a>
      </p>
      <Select
        name="stage"
        label={say(reviewWords.stage)}
        hint={say(reviewWords.stageHint)}
        options={optionsOf(STAGES, stageNames)}
        defaultValue="in-force"
      />
      <Checkbox name="noStateSecrets" label={say(reviewWords.noSecrets)} required />
      <button type="submit" className="button button-primary">
        {say(messages.send)}
      </button>
    </PostForm>
  );
}
