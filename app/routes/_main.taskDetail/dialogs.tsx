import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { useSay } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { words } from "../_main.dataReport/words.ts";
import { messages } from "./messages.ts";
import { RowDialog } from "./row-dialog.tsx";
import { SheetDialog } from "./sheet-upload.tsx";
import { type Content, type Heading, NO_DIALOG, SUBMIT, UPLOAD } from "./view.ts";

type Props = { heading: Heading; content: Content; usualDueOn: string };

export function Dialogs({ heading, content, usualDueOn }: Props): ReactElement | null {
  const say = useSay();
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
      <Dialog title={say(messages.sendBack)} closeTo={closeTo}>
        <PostForm intent="sendBack" hidden={{ id, version }} className="space-y-4">
          <TextArea name="reason" label={say(messages.reason)} autoFocus />
          <TextField name="dueOn" type="date" label={say(words.dueOn)} defaultValue={usualDueOn} />
          <DialogActions action={say(messages.sendBack)} closeTo={closeTo} />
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
    const title = say(messages.removeRow);
    return (
      <ConfirmDialog
        title={title}
        action={title}
        intent="removeRow"
        hidden={{ id, rowId: removed.id }}
        closeTo={closeTo}
      >
        <p>{say(messages.removeRowWarning, { place: removed.place })}</p>
        <p className="font-medium">{removed.title}</p>
      </ConfirmDialog>
    );
  }
  if (dialog === "refill") {
    const title = say(messages.refill);
    return (
      <ConfirmDialog title={title} action={title} intent="refill" hidden={{ id }} closeTo={closeTo}>
        <SeenVersion version={version} />
        <p>{say(messages.refillWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (dialog !== SUBMIT) return null;
  const title = say(messages.submit);
  return (
    <ConfirmDialog
      title={title}
      action={title}
      intent="submit"
      hidden={{ id, version: String(version) }}
      closeTo={closeTo}
    >
      <p>{say(messages.submitWarning, { issuer: task.issuerName })}</p>
      {content.draftTitles.length > 0 && (
        <>
          <p className="font-medium">{say(messages.draftsWarning)}</p>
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
