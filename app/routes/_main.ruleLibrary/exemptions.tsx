import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Exemption, RejectedClause, SourceFinding } from "#contract/endpoints/rule-library.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { documentLink } from "#contract/values/documents.ts";
import { messages } from "./messages.ts";

export function ExemptionTable({ exemptions }: { exemptions: readonly Exemption[] }): ReactElement {
  const say = useSay();
  if (exemptions.length === 0)
    return <EmptyState title={say(messages.noExemptions)}>{say(messages.noExemptionsAdvice)}</EmptyState>;
  return (
    <Table
      caption={say(messages.exemptionTable)}
      rows={exemptions}
      columns={[
        { heading: say(messages.clause), className: "w-2/5 min-w-52", cell: (row) => <Clause {...row} /> },
        {
          heading: say(messages.reason),
          className: "min-w-44",
          cell: ({ reason, approvedBy, approvedAt }) => (
            <>
              <p lang="zh-CN">{reason}</p>
              <Signed by={approvedBy} at={approvedAt} />
            </>
          ),
        },
        {
          heading: say(messages.state),
          cell: ({ withdrawnBy, withdrawnAt }) => (
            <>
              <Badge tone={withdrawnAt ? "plain" : "brand"}>
                {say(withdrawnAt ? messages.withdrawn : messages.inForce)}
              </Badge>
              {withdrawnAt && <Signed by={withdrawnBy} at={withdrawnAt} />}
            </>
          ),
        },
        { heading: say(common.actions), cell: (exemption) => <Withdrawal exemption={exemption} /> },
      ]}
    />
  );
}

function Withdrawal({ exemption }: { exemption: Exemption }): ReactElement {
  const say = useSay();
  const { id, isOwn, withdrawnAt } = exemption;
  if (!isOwn) return <span className="text-slate-600">{say(messages.inherited, exemption)}</span>;
  if (withdrawnAt) return <>—</>;
  return (
    <PostForm intent="withdraw" id={`withdraw-${id}`} hidden={{ id }}>
      <button type="submit" aria-describedby={`clause-${id}`} className="link min-w-6 whitespace-nowrap">
        {say(messages.withdraw)}
      </button>
    </PostForm>
  );
}

export function RejectedTable({ clauses }: { clauses: readonly RejectedClause[] }): ReactElement {
  const say = useSay();
  const address = useAddress();
  if (clauses.length === 0)
    return <EmptyState title={say(messages.noneRejected)}>{say(messages.noneRejectedAdvice)}</EmptyState>;
  return (
    <Table
      caption={say(messages.rejectedTable)}
      rows={clauses}
      columns={[
        { heading: say(messages.clause), className: "w-1/2 min-w-52", cell: (row) => <Clause {...row} clause={row} /> },
        { heading: say(messages.times), cell: ({ times }) => times },
        { heading: say(messages.lastReason), cell: ({ rejection }) => <span lang="zh-CN">{rejection}</span> },
        {
          heading: say(common.actions),
          className: "whitespace-nowrap",
          cell: ({ id, isExempt }) =>
            isExempt ? (
              <Badge tone="brand">{say(messages.exempt)}</Badge>
            ) : (
              <Link to={address({ exempt: id })} preventScrollReset aria-describedby={`clause-${id}`} className="link">
                {say(messages.approve)}
              </Link>
            ),
        },
      ]}
    />
  );
}

export function ExemptionDialog({ finding }: { finding: SourceFinding }): ReactElement {
  const say = useSay();
  const closeTo = useAddress()({ exempt: undefined });
  return (
    <Dialog title={say(messages.approve)} closeTo={closeTo} isWide>
      <PostForm intent="approve" hidden={{ findingId: finding.id }} className="space-y-3">
        <blockquote lang="zh-CN" className="border-l-4 border-slate-300 bg-slate-50 px-3 py-2">
          {finding.quote.replace(/\n/g, "")}
          <p className="text-sm text-slate-600">{finding.standard.citation}</p>
        </blockquote>
        <p className="text-sm">{say(messages.approveEffect)}</p>
        <TextArea
          name="reason"
          label={say(messages.reason)}
          hint={say(messages.reasonHint)}
          defaultValue={finding.rejection ?? undefined}
          autoFocus
        />
        <DialogActions action={say(messages.approve)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

function Clause({ id, clause, standard }: Pick<Exemption, "id" | "clause" | "standard">): ReactElement {
  const say = useSay();
  return (
    <div id={`clause-${id}`}>
      {clause ? (
        <Link to={documentLink(clause.documentId)} lang="zh-CN" className="link">
          {clause.quote.replace(/\n/g, "")}
        </Link>
      ) : (
        say(messages.hiddenClause)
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
