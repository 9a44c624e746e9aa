import { useLocation, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { StandardField } from "#app/forms/standard-field.tsx";
import { FINDING_RISKS, QUOTE_LENGTH, riskNames } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { Assessment } from "#contract/review/documents/endpoints.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import { dialogMessages } from "./dialog-messages.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function AddFindingDialog({
  documentId,
  standards,
}: {
  documentId: string;
  standards: readonly CitedStandard[];
}): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const selected: unknown = useLocation().state;
  const rejection = useRejection("add");
  const isAmbiguous = rejection?.errors.occurrence !== undefined || rejection?.values.occurrence !== undefined;

  return (
    <Dialog title={t(messages.add)} closeTo={closeTo} isWide>
      <PostForm intent="add" hidden={{ id: documentId }} className="space-y-3">
        <TextArea
          name="quote"
          label={t(dialogMessages.quote)}
          hint={t(dialogMessages.quoteHint, QUOTE_LENGTH)}
          defaultValue={typeof selected === "string" ? selected : undefined}
          rows={2}
          autoFocus
        />
        {isAmbiguous && <TextField name="occurrence" label={t(dialogMessages.occurrence)} inputMode="numeric" />}
        <AssessmentFields standards={standards} />
        <DialogActions action={t(dialogMessages.addNow)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

/** For the finding that the address names, which is always on the page. */
export function EditFindingDialog({ page, standards }: View): ReactElement | null {
  const t = useT();
  const wanted = useSearchParams()[0].get("finding");
  const address = useAddress();
  const problem = page.problems.find(({ findings }) => findings.some(({ id }) => id === wanted));
  const finding = problem?.findings.find(({ id }) => id === wanted);
  if (!problem || !finding) return null;
  const { standard } = problem;
  const closeTo = address({ dialog: undefined }, findingAnchor(finding.id));
  // A finding may stand under a law other than that of its kind of document.
  const choices = standards.some(({ id }) => id === standard.id) ? standards : [standard, ...standards];

  return (
    <Dialog title={t(dialogMessages.editTitle, { number: finding.number })} closeTo={closeTo} isWide>
      <PostForm
        intent="correctFinding"
        hidden={{ findingId: finding.id, version: finding.version }}
        className="space-y-3"
      >
        <blockquote lang="zh-CN" className="clause text-sm">
          {finding.quote}
        </blockquote>
        <AssessmentFields standards={choices} given={{ ...finding, standard: standard.id }} />
        <p className="text-sm text-slate-600">{t(dialogMessages.editHint)}</p>
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

function AssessmentFields({
  standards,
  given,
}: {
  standards: readonly CitedStandard[];
  given?: Assessment;
}): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const rows = given ? 3 : 2;
  return (
    <>
      <StandardField
        label={t(messages.standard)}
        standards={standards}
        defaultValue={given?.standard}
        autoFocus={Boolean(given)}
      />
      <Choices
        name="risk"
        label={t(messages.risk)}
        options={optionsOf(FINDING_RISKS, riskNames)}
        defaultValue={given?.risk ?? "medium"}
      />
      <TextArea name="reason" label={t(messages.reason)} rows={rows} defaultValue={given?.reason} />
      <TextArea
        name="suggestion"
        label={t(messages.suggestion)}
        rows={rows}
        defaultValue={given?.suggestion}
        isOptional
      />
    </>
  );
}
