import { useActionData, useFetcher } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { useIsSending } from "#app/forms/post-form.tsx";
import { rejectionIn } from "#app/forms/rejection.ts";

type Autosave = {
  state: "saved" | "unsaved" | "failed";
  savedAt: string | undefined;
  schedule(form: HTMLFormElement): void;
};

const AFTER_MS = 1500;

/** Saves the form a moment after typing stops, and at once when the user leaves the screen. */
export function useAutosave(): Autosave {
  const { submit, data, state } = useFetcher<{ savedAt?: string }>();
  const [isDirty, setDirty] = useState(false);
  const [savedBy, setSavedBy] = useState<"timer" | "button">("timer");
  const rejection = rejectionIn(useActionData());
  const waiting = useRef<{ timer: number; save: () => void }>();

  function schedule(form: HTMLFormElement): void {
    const fields = new FormData(form);
    fields.set("after", "stay");
    // Taking over someone else's draft needs the button.
    fields.delete("overwrite");
    const action = window.location.pathname + window.location.search;
    function save(): void {
      window.clearTimeout(waiting.current?.timer);
      waiting.current = undefined;
      setDirty(false);
      setSavedBy("timer");
      submit(fields, { action, method: "post", encType: "multipart/form-data" });
    }
    window.clearTimeout(waiting.current?.timer);
    waiting.current = { timer: window.setTimeout(save, AFTER_MS), save };
    setDirty(true);
  }

  // A post of the whole form saves what was waiting. Saving it again later could come after the letter's issue.
  const isPosting = useIsSending("save");
  useEffect(() => {
    if (!isPosting) return;
    window.clearTimeout(waiting.current?.timer);
    waiting.current = undefined;
    setDirty(false);
    setSavedBy("button");
  }, [isPosting]);

  useEffect(() => () => waiting.current?.save(), []);

  const isUnsaved = isDirty || isPosting || state === "submitting";
  // A post that never arrived comes back as a rejection of no form.
  const hasFailed = savedBy === "timer" ? data && !data.savedAt : rejection && ["save", ""].includes(rejection.form);
  return {
    state: isUnsaved ? "unsaved" : hasFailed ? "failed" : "saved",
    savedAt: savedBy === "timer" ? data?.savedAt : undefined,
    schedule,
  };
}
