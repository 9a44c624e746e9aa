import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Profile } from "#app/auth/profile.server.ts";
import { useAddress } from "#app/components/address.ts";
import { modelWords } from "#app/components/model-words.ts";
import { kindNames, reviewWords, stageNames } from "#app/components/review-names.ts";
import { useShell } from "#app/components/shell.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { OversizeFiles, useOversize } from "#app/forms/refused-files.tsx";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { MAX_FILE_MEGABYTES, MAX_FILES_PER_UPLOAD } from "#contract/common/files/limits.ts";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";

type WithModel = Pick<Profile, "model">;

const WAYS = ["upload", "paste", "sample"] as const;

/** `uploads` changes when files have been taken in, which empties the form for the next ones. */
export function NewReview({ uploads, model }: WithModel & { uploads: string }): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const way = WAYS.find((known) => known === search.get("tab")) ?? "upload";
  return (
    <div className="card px-5 pb-5 pt-2 print:hidden">
      <h2 className="sr-only">{t(messages.newReview)}</h2>
      <Tabs
        label={t(messages.newReview)}
        tabs={WAYS.map((tab) => ({ to: address({ tab }), label: t(messages[tab]), isCurrent: tab === way }))}
      />
      {way === "upload" && <UploadForm key={uploads} model={model} />}
      {way === "paste" && (
        <PostForm intent="paste" isMultipart>
          <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
            <TextArea name="text" label={t(messages.text)} rows={6} />
            <Details model={model} />
          </div>
        </PostForm>
      )}
      {way === "sample" && (
        <PostForm intent="sample">
          <p className="mb-3 text-slate-700">{t(messages.sampleHint)}</p>
          <div className="cluster">
            <button type="submit" name="sample" value="policy" className="button button-primary">
              {t(messages.samplePolicy)}
            </button>
            <button type="submit" name="sample" value="procurement" className="button">
              {t(messages.sampleProcurement)}
            </button>
          </div>
        </PostForm>
      )}
    </div>
  );
}

function UploadForm({ model }: WithModel): ReactElement {
  const t = useT();
  const { oversize, setAsideOversize } = useOversize();
  return (
    <PostForm intent="upload" isMultipart validatesInBrowser>
      <OversizeFiles files={oversize} isReported />
      <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
        <TextField
          type="file"
          name="files"
          label={t(messages.files)}
          hint={t(messages.filesHint, { files: MAX_FILES_PER_UPLOAD, megabytes: MAX_FILE_MEGABYTES })}
          accept={ACCEPTED_EXTENSIONS.join(",")}
          multiple
          required
          onChange={setAsideOversize}
        />
        <Details model={model} />
      </div>
    </PostForm>
  );
}

function Details({ model }: WithModel): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const { theme } = useShell();
  return (
    <div>
      <div className="grid grid-cols-2 gap-x-4">
        <Select
          name="kind"
          label={t(reviewWords.kind)}
          options={[{ value: "", label: t(reviewWords.detectKind) }, ...optionsOf(DOCUMENT_KINDS, kindNames)]}
          defaultValue={theme.presetKind ?? ""}
        />
        <Select name="stage" label={t(reviewWords.stage)} options={optionsOf(STAGES, stageNames)} />
      </div>
      <p className="mb-4 mt-1 text-sm text-slate-600">{t(reviewWords.stageHint)}</p>
      {model && (
        <Checkbox name="isDeep" label={t(messages.alsoDeep)} hint={t(modelWords.destination, model)} className="mb-3" />
      )}
      <div className="cluster justify-between">
        <Checkbox name="noStateSecrets" label={t(reviewWords.noSecrets)} required />
        <button type="submit" className="button button-primary">
          {t(messages.begin)}
        </button>
      </div>
    </div>
  );
}
