import { useFetcher } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { useIsSending } from "#app/forms/post-form.tsx";
import { rejectionIn } from "#app/forms/rejection.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";

type Autosave = {
  state: "saved" | "unsaved" | "failed";
  savedAt: string | undefined;
  schedule(form: HTMLFormElement): void;
};

const AFTER_MS = 1500;
const LONGEST_RETRY_MS = 15_000;

/** Saves the form a moment after typing stops, at once when the user leaves the screen, and again if that fails. */
export function useAutosave(): Autosave {
  const { submit, data, state } = useFetcher<{ savedAt?: string }>();
  const [isDirty, setDirty] = useState(false);
  const [savedBy, setSavedBy] = useState<"timer" | "button">("timer");
  const rejection = rejectionIn(usePostResult());
  const waiting = useRef<{ timer: number; save: () => void }>();

  const tries = useRef<{ form?: HTMLFormElement; failures: number }>({ failures: 0 });

  function saveAfter(form: HTMLFormElement, milliseconds: number): void {
    tries.current.form = form;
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
    waiting.current = { timer: window.setTimeout(save, milliseconds), save };
  }

  function schedule(form: HTMLFormElement): void {
    saveAfter(form, AFTER_MS);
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

  // A post that never arrived comes back as a rejection of no form.
  const failure =
    savedBy === "timer" ? rejectionIn(data) : rejection && ["save", ""].includes(rejection.form) && rejection;
  // A fault in a field, such as a colleague's newer draft, would only fail again.
  const isWorthRetrying = failure && Object.keys(failure.errors).length === 0 && state === "idle" && !isPosting;
  useEffect(() => {
    const { form, failures } = tries.current;
    if (!failure) tries.current.failures = 0;
    if (!isWorthRetrying || !form || waiting.current) return;
    tries.current.failures++;
    saveAfter(form, Math.min(AFTER_MS * 2 ** failures, LONGEST_RETRY_MS));
  }, [failure, isWorthRetrying]);

  useEffect(() => () => waiting.current?.save(), []);

  const isUnsaved = isDirty || isPosting || state === "submitting";
  return {
    state: isUnsaved ? "unsaved" : failure ? "failed" : "saved",
    savedAt: savedBy === "timer" ? data?.savedAt : undefined,
    schedule,
  };
}
