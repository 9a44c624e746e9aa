import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Exemption, RejectedClause, SourceFinding } from "#contract/review/rule-library/endpoints.ts";
import { messages } from "./messages.ts";

export function ExemptionTable({ exemptions }: { exemptions: readonly Exemption[] }): ReactElement {
  const t = useT();
  if (exemptions.length === 0)
    return <EmptyState title={t(messages.noExemptions)}>{t(messages.noExemptionsAdvice)}</EmptyState>;
  return (
    <Table
      caption={t(messages.exemptionTable)}
      rows={exemptions}
      columns={[
        { heading: t(messages.clause), className: "w-2/5 min-w-52", cell: (row) => <Clause {...row} /> },
        {
          heading: t(messages.reason),
          className: "min-w-44",
          cell: ({ reason, approvedBy, approvedAt }) => (
            <>
              <p lang="zh-CN">{reason}</p>
              <Signed by={approvedBy} at={approvedAt} />
            </>
          ),
        },
        {
          heading: t(messages.state),
          cell: ({ withdrawnBy, withdrawnAt }) => (
            <>
              <Badge tone={withdrawnAt ? "plain" : "brand"}>
                {t(withdrawnAt ? messages.withdrawn : messages.inForce)}
              </Badge>
              {withdrawnAt && <Signed by={withdrawnBy} at={withdrawnAt} />}
            </>
          ),
        },
        { heading: t(common.actions), cell: (exemption) => <Withdrawal exemption={exemption} /> },
      ]}
    />
  );
}

function Withdrawal({ exemption }: { exemption: Exemption }): ReactElement {
  const t = useT();
  const { id, isOwn, withdrawnAt } = exemption;
  if (!isOwn) return <span className="text-slate-600">{t(messages.inherited, exemption)}</span>;
  if (withdrawnAt) return <>—</>;
  return (
    <PostForm intent="withdraw" id={`withdraw-${id}`} hidden={{ id }}>
      <button type="submit" aria-describedby={`clause-${id}`} className="link min-w-6 whitespace-nowrap">
        {t(messages.withdraw)}
      </button>
    </PostForm>
  );
}

export function RejectedTable({ clauses }: { clauses: readonly RejectedClause[] }): ReactElement {
  const t = useT();
  const address = useAddress();
  if (clauses.length === 0)
    return <EmptyState title={t(messages.noneRejected)}>{t(messages.noneRejectedAdvice)}</EmptyState>;
  return (
    <Table
      caption={t(messages.rejectedTable)}
      rows={clauses}
      columns={[
        { heading: t(messages.clause), className: "w-1/2 min-w-52", cell: (row) => <Clause {...row} clause={row} /> },
        { heading: t(messages.times), cell: ({ times }) => times },
        { heading: t(messages.lastReason), cell: ({ rejection }) => <span lang="zh-CN">{rejection}</span> },
        {
          heading: t(common.actions),
          className: "whitespace-nowrap",
          cell: ({ id, isExempt }) =>
            isExempt ? (
              <Badge tone="brand">{t(messages.exempt)}</Badge>
            ) : (
              <Link to={address({ exempt: id })} preventScrollReset aria-describedby={`clause-${id}`} className="link">
                {t(messages.approve)}
              </Link>
            ),
        },
      ]}
    />
  );
}

export function ExemptionDialog({ finding }: { finding: SourceFinding }): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ exempt: undefined });
  return (
    <Dialog title={t(messages.approve)} closeTo={closeTo} isWide>
      <PostForm intent="approve" hidden={{ findingId: finding.id }} className="space-y-3">
        <blockquote lang="zh-CN" className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2">
          {finding.quote.replace(/\n/g, "")}
          <p className="text-sm text-slate-600">{finding.standard.citation}</p>
        </blockquote>
        <p className="text-sm">{t(messages.approveEffect)}</p>
        <TextArea
          name="reason"
          label={t(messages.reason)}
          hint={t(messages.reasonHint)}
          defaultValue={finding.rejection ?? undefined}
          autoFocus
        />
        <DialogActions action={t(messages.approve)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

function Clause({ id, clause, standard }: Pick<Exemption, "id" | "clause" | "standard">): ReactElement {
  const t = useT();
  return (
    <div id={`clause-${id}`}>
      {clause ? (
        <Link to={documentLink(clause.documentId)} lang="zh-CN" className="link">
          {clause.quote.replace(/\n/g, "")}
        </Link>
      ) : (
        t(messages.hiddenClause)
      )}
      <p lang="zh-CN" className="text-xs text-slate-600">
        {standard.citation}
      </p>
    </div>
  );
}

function Signed({ by, at }: { by: string | null; at: string }): ReactElement {
  return (
    <p className="text-xs text-slate-600">
      {by} · {minuteOf(at)}
    </p>
  );
}
