import { useLocation } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { rejectionIn } from "#app/forms/rejection.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { Announcement } from "./announcement.tsx";
import { Notification } from "./notification.tsx";
import { type Flash, useShell } from "./shell.ts";

/** How the last post ended, unless a form's own error summary tells it. */
export function Outcome(): ReactElement | null {
  const flash = useFlash();
  const rejection = rejectionIn(usePostResult());
  if (rejection) return rejection.message ? <Notification message={rejection.message} occasion={rejection} /> : null;
  if (!flash) return null;
  return (
    <Announcement tone={flash.tone} occasion={flash.id} className="mb-4 print:hidden">
      {flash.text}
    </Announcement>
  );
}

/** Where in the history the last flash was shown. Only effects write it, so it stays empty on the server. */
let shown: { flashId: string; locationKey: string } | undefined;

/** The root's data outlives a navigation by script, but its flash must not. */
function useFlash(): Flash | null {
  const { flash } = useShell();
  const { key } = useLocation();
  useEffect(() => {
    if (flash && shown?.flashId !== flash.id) shown = { flashId: flash.id, locationKey: key };
  }, [flash, key]);
  return flash && shown?.flashId === flash.id && shown.locationKey !== key ? null : flash;
}
