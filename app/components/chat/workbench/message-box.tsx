import { useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { QuotaCount } from "#app/components/quota-count.tsx";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { OversizeFiles, useOversize } from "#app/forms/refused-files.tsx";
import { FORM_FIELDS } from "#app/forms/rejection.ts";
import { ACCEPTED_EXTENSIONS } from "#contract/common/files/formats.ts";
import { Composer } from "../composer.tsx";
import { EXAMPLES } from "../examples.ts";
import type { Workbench } from "./loader.server.ts";
import { messages } from "./messages.ts";

export function MessageBox({ kind, open, quota: { model, remainNumber, advice } }: Workbench): ReactElement {
  const t = useT();
  const hasScripts = useScripts();
  const { oversize, setAsideOversize } = useOversize();
  const lastSent = useLastSent(open?.turnCount);
  // It stays ticked, so that a text which was kept from the model is not sent with the next question.
  const isKeptFromModel = open?.turns[open.turns.length - 1]?.withoutModel;
  const terms = model ? (
    <p>
      <QuotaCount count={remainNumber} className="mr-2 font-bold text-slate-800" />
      {advice ?? t(messages.sentTo, model)}
    </p>
  ) : (
    t(messages.noModel)
  );
  return (
    <Composer
      key={lastSent}
      isFirst={!open}
      examples={open ? [] : EXAMPLES[kind]}
      hidden={{ id: open?.id ?? "", isLive: String(hasScripts) }}
      terms={terms}
    >
      <OversizeFiles files={oversize} />
      <TextField
        type="file"
        name="files"
        label={t(messages.file)}
        isOptional
        accept={ACCEPTED_EXTENSIONS.join(",")}
        onChange={setAsideOversize}
        className="text-sm [&_input]:!py-2"
      />
      <Checkbox name="asText" label={t(messages.asText)} />
      {model && (!advice || isKeptFromModel) && (
        <Checkbox name="withoutModel" label={t(messages.withoutModel)} defaultChecked={isKeptFromModel} />
      )}
    </Composer>
  );
}

/** The last turn that came from the box, and so emptied it. One from a button or another tab leaves a draft alone. */
function useLastSent(turnCount: number | undefined): number | undefined {
  const posting = useNavigation().formData?.get(FORM_FIELDS.form);
  const lastPosted = useRef(posting);
  const [lastSent, setLastSent] = useState(turnCount);
  useEffect(() => {
    if (posting) lastPosted.current = posting;
  }, [posting]);
  useEffect(() => {
    if (lastPosted.current === "send") setLastSent(turnCount);
    lastPosted.current = undefined;
  }, [turnCount]);
  return lastSent;
}
