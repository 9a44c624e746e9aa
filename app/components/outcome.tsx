import { useActionData } from "@remix-run/react";
import type { ReactElement } from "react";
import { rejectionIn } from "#app/forms/rejection.ts";
import { Announcement } from "./announcement.tsx";
import { Notification } from "./notification.tsx";
import { useShell } from "./shell.ts";

/** How the last post ended, unless a form's own error summary tells it. */
export function Outcome(): ReactElement | null {
  const { flash } = useShell();
  const rejection = rejectionIn(useActionData());
  if (rejection) return rejection.message ? <Notification message={rejection.message} occasion={rejection} /> : null;
  if (!flash) return null;
  return (
    <Announcement tone={flash.tone} occasion={flash.id} className="mb-4 print:hidden">
      {flash.text}
    </Announcement>
  );
}
