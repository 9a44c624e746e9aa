import { useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useState } from "react";
import { useSay } from "#app/components/words.ts";
import { catalogue } from "#contract/values/wording.ts";

const messages = catalogue({
  loading: { zh: "正在加载…", en: "Loading…" },
  sending: { zh: "正在提交…", en: "Sending…" },
});

const AFTER_MS = 500;

/** Shown when a navigation or post takes long. Work in the background, such as autosave, never raises it. */
export function LoadingOverlay(): ReactElement | null {
  const say = useSay();
  const { state } = useNavigation();
  const isBusy = state !== "idle";
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    if (!isBusy) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), AFTER_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);

  if (!isBusy || !isSlow) return null;
  return (
    <div className="pointer-events-none fixed inset-0 z-40 flex bg-[rgba(255,255,255,.6)]">
      <p role="status" className="card m-auto flex items-center px-5 py-3 shadow-lg">
        <span className="mr-3 h-5 w-5 rounded-full border-2 border-brand border-t-transparent motion-safe:animate-spin" />
        {say(state === "submitting" ? messages.sending : messages.loading)}
      </p>
    </div>
  );
}
