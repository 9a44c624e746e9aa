import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog } from "#app/components/dialog.tsx";
import { useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { LINK_MINUTES } from "#contract/values/reports.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function ReportDialogs({ report: { id, version, figures, issuedAt }, links }: View): ReactElement | null {
  const say = useSay();
  const closeTo = useAddress()({ dialog: undefined });
  const dialog = useSearchParams()[0].get("dialog");
  const { suspected } = figures.findings;
  const unreviewed = figures.counts.failed + figures.counts.waiting;

  if (links) {
    return (
      <Dialog title={say(messages.share)} closeTo={closeTo} isWide>
        <div className="space-y-3">
          <p>{say(messages.shareHint, { minutes: LINK_MINUTES })}</p>
          <TextField name="pdf" label={say(messages.pdfLink)} defaultValue={links.pdf} readOnly autoFocus />
          <TextField name="cases" label={say(messages.sheetLink)} defaultValue={links.cases} readOnly />
        </div>
      </Dialog>
    );
  }
  if (issuedAt) return null;
  if (dialog === "issue") {
    return (
      <ConfirmDialog
        title={say(messages.issueTitle)}
        intent="issue"
        hidden={{ id, version: String(version) }}
        action={say(messages.issue)}
        closeTo={closeTo}
      >
        <p>{say(messages.issueWarning)}</p>
        {suspected > 0 && <p>{say(messages.undecided, { count: suspected })}</p>}
        {unreviewed > 0 && <p>{say(messages.unreviewed, { count: unreviewed })}</p>}
      </ConfirmDialog>
    );
  }
  if (dialog !== "remove") return null;
  return (
    <ConfirmDialog
      title={say(messages.removeTitle)}
      intent="remove"
      hidden={{ id }}
      action={say(messages.remove)}
      closeTo={closeTo}
    >
      <p>{say(messages.removeWarning)}</p>
    </ConfirmDialog>
  );
}
