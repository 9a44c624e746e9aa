import { useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useState } from "react";
import { useT } from "#app/components/words.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { catalogue } from "#contract/common/wording.ts";
import { type Upload, useUpload } from "./upload-progress.ts";

const messages = catalogue({
  loading: { zh: "正在加载…", en: "Loading…" },
  sending: { zh: "正在提交…", en: "Sending…" },
  uploading: { zh: "正在上传…", en: "Uploading…" },
  share: { zh: "{percent}%，共 {megabytes} MB", en: "{percent}% of {megabytes} MB" },
});

const AFTER_MS = 500;

/** Shown when a navigation or post takes long. Work in the background, such as autosave, never raises it. */
export function LoadingOverlay(): ReactElement | null {
  const t = useT();
  const { state } = useNavigation();
  const upload = useUpload();
  const isBusy = state !== "idle";
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isBusy) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), AFTER_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);

  if (!isBusy || !isSlow) return null;
  const isUploading = upload !== undefined && upload.sent < upload.total;
  return (
    <div className="pointer-events-none fixed inset-0 z-40 flex bg-[rgba(255,255,255,.6)]">
      <div className="card m-auto px-5 py-3 shadow-lg">
        <p role="status" className="flex items-center">
          <span className="mr-3 h-5 w-5 rounded-full border-2 border-brand border-t-transparent motion-safe:animate-spin" />
          {t(isUploading ? messages.uploading : state === "submitting" ? messages.sending : messages.loading)}
        </p>
        {isUploading && <UploadBar {...upload} />}
      </div>
    </div>
  );
}

/** Outside the status, so that a screen reader does not speak each percent. */
function UploadBar({ sent, total }: Upload): ReactElement {
  const t = useT();
  const percent = Math.floor((100 * sent) / total);
  return (
    <>
      <progress aria-label={t(messages.uploading)} value={sent} max={total} className="mt-3 block h-2 w-64" />
      <p className="mt-1 text-sm tabular-nums text-slate-700">
        {t(messages.share, { percent, megabytes: Math.max(0.1, total / MEGABYTE).toFixed(1) })}
      </p>
    </>
  );
}
