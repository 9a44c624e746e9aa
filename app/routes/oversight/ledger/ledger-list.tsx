import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import type { LedgerSummary } from "#contract/oversight/ledgers/endpoints.ts";
import { ledgerLink } from "#contract/oversight/ledgers/values.ts";
import { messages } from "./messages.ts";

export function LedgerList({ rows, total, pageNum }: ListData<LedgerSummary>): ReactElement {
  const t = useT();
  return (
    <Page title={t(messages.title)} back={{ to: "/dataReport", label: t(messages.toReturns) }}>
      <ListSection id="ledgers" title={t(messages.ledgers)}>
        {rows.length > 0 ? (
          <Table
            caption={t(messages.title)}
            rows={rows}
            columns={[
              {
                heading: t(messages.task),
                cell: ({ id, name, isClosed }) => (
                  <>
                    <Link to={ledgerLink(id)} className="link">
                      {name}
                    </Link>{" "}
                    {isClosed && <Badge>{t(messages.closed)}</Badge>}
                  </>
                ),
              },
              { heading: t(messages.issuer), cell: ({ issuerName }) => issuerName },
              { heading: t(messages.dueOn), cell: ({ dueOn }) => dueOn },
            ]}
          />
        ) : (
          <EmptyState title={t(messages.noLedgers)}>{t(messages.noLedgersAdvice)}</EmptyState>
        )}
        <Paging list="ledgers" total={total} pageNum={pageNum} />
      </ListSection>
    </Page>
  );
}
