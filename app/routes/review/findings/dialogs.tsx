/** The findings screen's dialogs, which the browser fetches when one is opened. */
import type { ReactElement } from "react";
import { CorrectDialog } from "./correct-dialog.tsx";
import { DeepAnalysisDialog } from "./deep-analysis-dialog.tsx";
import { AddFindingDialog, EditFindingDialog } from "./finding-dialogs.tsx";
import { canChange, hasResult, type View } from "./view.ts";

export default function Dialogs({ dialog, view }: { dialog: string; view: View }): ReactElement {
  const { record, offer, standards } = view;
  const canChangeFindings = canChange(record) && hasResult(record);
  return (
    <>
      {dialog === "add" && canChangeFindings && <AddFindingDialog documentId={record.id} standards={standards} />}
      {dialog === "edit" && canChangeFindings && <EditFindingDialog {...view} />}
      {offer && canChange(record) && <DeepAnalysisDialog documentId={record.id} offer={offer} />}
      {dialog === "correct" && record.canEdit && <CorrectDialog record={record} />}
    </>
  );
}
