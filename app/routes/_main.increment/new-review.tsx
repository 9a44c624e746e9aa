import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Profile } from "#app/auth/profile.server.ts";
import { useAddress } from "#app/components/address.ts";
import { modelWords } from "#app/components/model-words.ts";
import { kindNames, reviewWords, stageNames } from "#app/components/review-names.ts";
import { useShell } from "#app/components/shell.ts";
import { Tabs } from "#app/components/tabs.tsx";
import { useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { OversizeFiles, useOversize } from "#app/forms/refused-files.tsx";
import { STAGES } from "#contract/values/documents.ts";
import { ACCEPTED_EXTENSIONS } from "#contract/values/formats.ts";
import { MAX_FILE_MEGABYTES, MAX_FILES_PER_UPLOAD } from "#contract/values/limits.ts";
import { DOCUMENT_KINDS } from "#contract/values/review.ts";
import { messages } from "./messages.ts";

type WithModel = Pick<Profile, "model">;

const WAYS = ["upload", "paste", "sample"] as const;

/** `uploads` changes when files have been taken in, which empties the form for the next ones. */
export function NewReview({ uploads, model }: WithModel & { uploads: string }): ReactElement {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const way = WAYS.find((known) => known === search.get("tab")) ?? "upload";
  return (
    <div className="card px-5 pb-5 pt-2 print:hidden">
      <h2 className="sr-only">{say(messages.newReview)}</h2>
      <Tabs
        label={say(messages.newReview)}
        tabs={WAYS.map((tab) => ({ to: address({ tab }), label: say(messages[tab]), isCurrent: tab === way }))}
      />
      {way === "upload" && <UploadForm key={uploads} model={model} />}
      {way === "paste" && (
        <PostForm intent="paste" isMultipart>
          <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
            <TextArea name="text" label={say(messages.text)} rows={6} />
            <Details model={model} />
          </div>
        </PostForm>
      )}
      {way === "sample" && (
        <PostForm intent="sample">
          <p className="mb-3 text-slate-700">{say(messages.sampleHint)}</p>
          <div className="cluster">
            <button type="submit" name="sample" value="policy" className="button button-primary">
              {say(messages.samplePolicy)}
            </button>
            <button type="submit" name="sample" value="procurement" className="button">
              {say(messages.sampleProcurement)}
            </button>
          </div>
        </PostForm>
      )}
    </div>
  );
}

function UploadForm({ model }: WithModel): ReactElement {
  const say = useSay();
  const { oversize, setAsideOversize } = useOversize();
  return (
    <PostForm intent="upload" isMultipart validatesInBrowser>
      <OversizeFiles files={oversize} isReported />
      <div className="grid gap-x-6 gap-y-4 md:grid-cols-2">
        <TextField
          type="file"
          name="files"
          label={say(messages.files)}
          hint={say(messages.filesHint, { files: MAX_FILES_PER_UPLOAD, megabytes: MAX_FILE_MEGABYTES })}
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
  const say = useSay();
  const optionsOf = useOptions();
  const { theme } = useShell();
  return (
    <div>
      <div className="grid grid-cols-2 gap-x-4">
        <Select
          name="kind"
          label={say(reviewWords.kind)}
          options={[{ value: "", label: say(reviewWords.detectKind) }, ...optionsOf(DOCUMENT_KINDS, kindNames)]}
          defaultValue={theme.presetKind ?? ""}
        />
        <Select name="stage" label={say(reviewWords.stage)} options={optionsOf(STAGES, stageNames)} />
      </div>
      <p className="mb-4 mt-1 text-sm text-slate-600">{say(reviewWords.stageHint)}</p>
      {model && (
        <Checkbox
          name="isDeep"
          label={say(messages.alsoDeep)}
          hint={say(modelWords.destination, model)}
          className="mb-3"
        />
      )}
      <div className="cluster justify-between">
        <Checkbox name="noStateSecrets" label={say(reviewWords.noSecrets)} required />
        <button type="submit" className="button button-primary">
          {say(messages.begin)}
        </button>
      </div>
    </div>
  );
}
