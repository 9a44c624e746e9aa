import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { words } from "../return-list/words.ts";
import { messages } from "./messages.ts";
import { RowDialog } from "./row-dialog.tsx";
import { SheetDialog } from "./sheet-upload.tsx";
import { type Content, type Heading, NO_DIALOG, SUBMIT, UPLOAD } from "./view.ts";

type Props = { heading: Heading; content: Content; usualDueOn: string };

export function Dialogs({ heading, content, usualDueOn }: Props): ReactElement | null {
  const t = useT();
  const [search] = useSearchParams();
  const closeTo = useAddress()(NO_DIALOG);
  const isRowRejected = Boolean(useRejection("row"));
  const isUploadRejected = Boolean(useRejection(UPLOAD));
  const { id, version, canEdit, isSuperior, task } = heading;
  const [dialog, rowId] = [search.get("dialog"), search.get("row")];
  const rowOf = (wanted: string | null): Content["ledger"]["records"][number] | undefined =>
    content.ledger.records.find((row) => row.id === wanted);

  if (dialog === "sendBack" && isSuperior) {
    return (
      <Dialog title={t(messages.sendBack)} closeTo={closeTo}>
        <PostForm intent="sendBack" hidden={{ id, version }} className="space-y-4">
          <TextArea name="reason" label={t(messages.reason)} autoFocus />
          <TextField name="dueOn" type="date" label={t(words.dueOn)} defaultValue={usualDueOn} />
          <DialogActions action={t(messages.sendBack)} closeTo={closeTo} />
        </PostForm>
      </Dialog>
    );
  }
  if (rowId && (isRowRejected || (canEdit && (rowId === "new" || rowOf(rowId)))))
    return <RowDialog heading={heading} rowId={rowId === "new" ? "" : rowId} row={rowOf(rowId)} closeTo={closeTo} />;
  if (dialog === UPLOAD && (canEdit || isUploadRejected)) return <SheetDialog heading={heading} closeTo={closeTo} />;
  if (!canEdit) return null;

  const removed = rowOf(search.get("remove"));
  if (removed) {
    const title = t(messages.removeRow);
    return (
      <ConfirmDialog
        title={title}
        action={title}
        intent="removeRow"
        hidden={{ id, rowId: removed.id }}
        closeTo={closeTo}
      >
        <p>{t(messages.removeRowWarning, { place: removed.place })}</p>
        <p className="font-medium">{removed.title}</p>
      </ConfirmDialog>
    );
  }
  if (dialog === "refill") {
    const title = t(messages.refill);
    return (
      <ConfirmDialog title={title} action={title} intent="refill" hidden={{ id }} closeTo={closeTo}>
        <SeenVersion version={version} />
        <p>{t(messages.refillWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (dialog !== SUBMIT) return null;
  const title = t(messages.submit);
  return (
    <ConfirmDialog
      title={title}
      action={title}
      intent="submit"
      hidden={{ id, version: String(version) }}
      closeTo={closeTo}
    >
      <p>{t(messages.submitWarning, { issuer: task.issuerName })}</p>
      {content.draftTitles.length > 0 && (
        <>
          <p className="font-medium">{t(messages.draftsWarning)}</p>
          <ul className="list-disc pl-5 text-sm">
            {[...new Set(content.draftTitles)].map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </>
      )}
    </ConfirmDialog>
  );
}
