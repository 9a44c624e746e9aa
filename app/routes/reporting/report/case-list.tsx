import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { Report, ReportCase } from "#contract/reporting/reports/endpoints.ts";
import type { ReportCaseKind } from "#contract/reporting/reports/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import { caseAnchor, type View } from "./view.ts";

type Props = { report: Report; shown: ReportCase };

export function CaseList({ report, cases, kind }: View & { kind: ReportCaseKind }): ReactElement {
  const t = useT();
  const [search] = useSearchParams();
  const { records, total, pageNum } = cases;
  const toEdit = records.find(({ id }) => id === search.get("case"));
  return (
    <ListSection id="cases" title={t(messages[kind])}>
      {records.map((shown) => (
        <CaseEntry key={shown.id} report={report} shown={shown} />
      ))}
      {records.length === 0 && (
        <EmptyState title={t(kind === "saved" ? messages.noSaved : messages.noDrafted)}>
          {t(kind === "saved" ? messages.noSavedAdvice : messages.noDraftedAdvice)}
        </EmptyState>
      )}
      <Paging list="cases" total={total} pageNum={pageNum} />
      {toEdit && <CaseDialog report={report} shown={toEdit} />}
    </ListSection>
  );
}

function CaseEntry({ report, shown }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, documentId, documentTitle, isPrinted } = shown;
  return (
    <article
      id={caseAnchor(id)}
      tabIndex={-1}
      aria-labelledby={`heading-${id}`}
      className="space-y-2 border-t border-slate-200 py-4 text-sm leading-relaxed"
    >
      <div className="cluster">
        <h3 id={`heading-${id}`} lang="zh-CN" className="text-base font-bold">
          {shown.title}
        </h3>
        <RiskBadge risk={shown.risk} />
        {isPrinted && <Badge tone="strong">{t(messages.printed)}</Badge>}
        {shown.isFictional && <Badge>{t(reviewWords.sample)}</Badge>}
      </div>
      <div lang="zh-CN" className="space-y-2">
        <p className="text-slate-600">
          {documentId ? (
            <Link to={documentLink(documentId)} className="link">
              {documentTitle}
            </Link>
          ) : (
            documentTitle
          )}
          {shown.unit && ` · ${shown.unit}`}
          {` · ${shown.location} · ${shown.citation}`}
        </p>
        <blockquote className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2">{shown.quote}</blockquote>
        <p className="whitespace-pre-wrap">{[shown.analysis, shown.suggestion].join("\n")}</p>
      </div>
      {!report.issuedAt && (
        <PostForm
          intent="printCase"
          id={`print-${id}`}
          hidden={{ id: report.id, caseId: id, isPrinted: String(!isPrinted) }}
          className="space-x-3"
        >
          <button type="submit" className="button button-small">
            {t(isPrinted ? messages.leaveOut : messages.print)}
          </button>
          <Link to={address({ case: id })} preventScrollReset className="link">
            {t(messages.editCase)}
          </Link>
        </PostForm>
      )}
    </article>
  );
}

function CaseDialog({ report: { id, version }, shown }: Props): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ case: undefined });
  return (
    <Dialog title={t(messages.editCase)} closeTo={closeTo} isWide>
      <PostForm intent="editCase" hidden={{ id, caseId: shown.id }} className="space-y-3">
        <SeenVersion version={version} />
        <TextField name="title" label={t(messages.reportTitle)} defaultValue={shown.title} autoFocus />
        <TextArea name="analysis" label={t(messages.analysis)} defaultValue={shown.analysis} rows={5} />
        <TextArea name="suggestion" label={t(messages.suggestion)} defaultValue={shown.suggestion} isOptional />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
