import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging, type TurnProps } from "#app/components/paging.tsx";
import { useShell } from "#app/components/shell.ts";
import { type Column, Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import type { ShownLedgerRow } from "#contract/endpoints/returns.ts";
import { documentLink } from "#contract/values/documents.ts";
import { CHOICE_FIELDS, ledgerNames, ledgerText, returnWords } from "#contract/values/returns.ts";
import { messages } from "./messages.ts";
import { LeavingButton } from "./return-form.tsx";
import { type Content, LEDGER } from "./view.ts";

type Props = { content: Content; canEdit: boolean; pageNum: number };

export function Ledger({ content: { ledger, unlisted }, canEdit, pageNum }: Props): ReactElement {
  const say = useSay();
  const { language } = useShell();
  const columns: Column<ShownLedgerRow>[] = [
    { heading: say(ledgerNames.title), cell: (row) => <Name {...row} />, className: "min-w-56" },
    ...CHOICE_FIELDS.map((field) => ({
      heading: say(ledgerNames[field]),
      cell: (row: ShownLedgerRow) => ledgerText(row, field, language) || "—",
    })),
    ...(canEdit ? [{ heading: say(common.actions), cell: (row: ShownLedgerRow) => <Actions id={row.id} /> }] : []),
  ];
  return (
    <ListSection
      id={LEDGER}
      title={say(returnWords.ledger)}
      tools={
        canEdit && (
          <LeavingButton opens={{ row: "new" }} className="button button-small">
            {say(messages.addRow)}
          </LeavingButton>
        )
      }
    >
      {unlisted > 0 && (
        <Callout tone="note" className="mb-3 text-sm">
          {say(messages.unlisted, { count: unlisted })}
        </Callout>
      )}
      {ledger.total > 0 ? (
        <Table caption={say(messages.rowTitle)} rows={ledger.records} columns={columns} />
      ) : (
        <EmptyState title={say(messages.ledgerEmpty)}>{say(messages.ledgerEmptyAdvice)}</EmptyState>
      )}
      <Paging list={LEDGER} total={ledger.total} pageNum={pageNum} Turn={canEdit ? PageButton : undefined} />
    </ListSection>
  );
}

function PageButton({ page, list, rel, ...button }: TurnProps): ReactElement {
  return <LeavingButton opens={{ pageNum: String(page) }} {...button} />;
}

function Name({ id, place, documentId, title, number, issuedOn, problem }: ShownLedgerRow): ReactElement {
  const say = useSay();
  return (
    <>
      <p id={`row-${id}`} className="font-medium">
        {place}.{" "}
        {documentId ? (
          <Link to={documentLink(documentId)} className="link">
            {title}
          </Link>
        ) : (
          title || say(messages.hiddenTitle)
        )}
      </p>
      <p lang="zh-CN" className="whitespace-pre-line text-slate-600">
        {[number, issuedOn, problem].filter(Boolean).join(" · ")}
      </p>
    </>
  );
}

function Actions({ id }: { id: string }): ReactElement {
  const say = useSay();
  const action = { className: "link block whitespace-nowrap py-0.5", "aria-describedby": `row-${id}` };
  return (
    <>
      <LeavingButton opens={{ row: id }} {...action}>
        {say(messages.editRow)}
      </LeavingButton>
      <LeavingButton opens={{ remove: id }} {...action}>
        {say(messages.removeRow)}
      </LeavingButton>
    </>
  );
}
