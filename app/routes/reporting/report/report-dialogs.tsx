import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { LINK_MINUTES } from "#contract/reporting/reports/values.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function ReportDialogs({ report: { id, version, figures, issuedAt }, links }: View): ReactElement | null {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const dialog = useSearchParams()[0].get("dialog");
  const { suspected } = figures.findings;
  const unreviewed = figures.counts.failed + figures.counts.waiting;

  if (links) {
    return (
      <Dialog title={t(messages.share)} closeTo={closeTo} isWide>
        <div className="space-y-3">
          <p>{t(messages.shareHint, { minutes: LINK_MINUTES })}</p>
          <TextField name="pdf" label={t(messages.pdfLink)} defaultValue={links.pdf} readOnly autoFocus />
          <TextField name="docx" label={t(messages.docxLink)} defaultValue={links.docx} readOnly />
          <TextField name="cases" label={t(messages.sheetLink)} defaultValue={links.cases} readOnly />
        </div>
      </Dialog>
    );
  }
  if (issuedAt) return null;
  if (dialog === "issue") {
    return (
      <ConfirmDialog
        title={t(messages.issueTitle)}
        intent="issue"
        hidden={{ id, version: String(version) }}
        action={t(messages.issue)}
        closeTo={closeTo}
      >
        <p>{t(messages.issueWarning)}</p>
        {suspected > 0 && <p>{t(messages.undecided, { count: suspected })}</p>}
        {unreviewed > 0 && <p>{t(messages.unreviewed, { count: unreviewed })}</p>}
      </ConfirmDialog>
    );
  }
  if (dialog !== "remove") return null;
  return (
    <ConfirmDialog
      title={t(messages.removeTitle)}
      intent="remove"
      hidden={{ id }}
      action={t(messages.remove)}
      closeTo={closeTo}
    >
      <p>{t(messages.removeWarning)}</p>
    </ConfirmDialog>
  );
}
