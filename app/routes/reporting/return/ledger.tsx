import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging, type TurnProps } from "#app/components/paging.tsx";
import { useShell } from "#app/components/shell.ts";
import { type Column, Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import type { ShownLedgerRow } from "#contract/reporting/returns/endpoints.ts";
import { CHOICE_FIELDS, ledgerNames, ledgerText, returnWords } from "#contract/reporting/returns/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import { LeavingButton } from "./return-form.tsx";
import { type Content, LEDGER } from "./view.ts";

type Props = { content: Content; canEdit: boolean; pageNum: number };

export function Ledger({ content: { ledger, unlisted }, canEdit, pageNum }: Props): ReactElement {
  const t = useT();
  const { language } = useShell();
  const columns: Column<ShownLedgerRow>[] = [
    { heading: t(ledgerNames.title), cell: (row) => <Name {...row} />, className: "min-w-56" },
    ...CHOICE_FIELDS.map((field) => ({
      heading: t(ledgerNames[field]),
      cell: (row: ShownLedgerRow) => ledgerText(row, field, language) || "—",
    })),
    ...(canEdit ? [{ heading: t(common.actions), cell: (row: ShownLedgerRow) => <Actions id={row.id} /> }] : []),
  ];
  return (
    <ListSection
      id={LEDGER}
      title={t(returnWords.ledger)}
      tools={
        canEdit && (
          <LeavingButton opens={{ row: "new" }} className="button button-small">
            {t(messages.addRow)}
          </LeavingButton>
        )
      }
    >
      {unlisted > 0 && (
        <Callout tone="note" className="mb-3 text-sm">
          {t(messages.unlisted, { count: unlisted })}
        </Callout>
      )}
      {ledger.total > 0 ? (
        <Table caption={t(messages.rowTitle)} rows={ledger.records} columns={columns} />
      ) : (
        <EmptyState title={t(messages.ledgerEmpty)}>{t(messages.ledgerEmptyAdvice)}</EmptyState>
      )}
      <Paging list={LEDGER} total={ledger.total} pageNum={pageNum} Turn={canEdit ? PageButton : undefined} />
    </ListSection>
  );
}

function PageButton({ page, list, rel, ...button }: TurnProps): ReactElement {
  return <LeavingButton opens={{ pageNum: String(page) }} {...button} />;
}

function Name({ id, place, documentId, title, number, issuedOn, problem }: ShownLedgerRow): ReactElement {
  const t = useT();
  return (
    <>
      <p id={`row-${id}`} className="font-medium">
        {place}.{" "}
        {documentId ? (
          <Link to={documentLink(documentId)} className="link">
            {title}
          </Link>
        ) : (
          title || t(messages.hiddenTitle)
        )}
      </p>
      <p lang="zh-CN" className="whitespace-pre-line text-slate-600">
        {[number, issuedOn, problem].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Actions({ id }: { id: string }): ReactElement {
  const t = useT();
  const action = { className: "link block whitespace-nowrap py-0.5", "aria-describedby": `row-${id}` };
  return (
    <>
      <LeavingButton opens={{ row: id }} {...action}>
        {t(messages.editRow)}
      </LeavingButton>
      <LeavingButton opens={{ remove: id }} {...action}>
        {t(messages.removeRow)}
      </LeavingButton>
    </>
  );
}
