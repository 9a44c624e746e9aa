import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { StatuteSummary } from "#contract/common/statutes/endpoints.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { ArticleResult, CaseResult, DocumentResult, StandardResult } from "./hits.tsx";
import { messages } from "./messages.ts";
import { StateBadge } from "./state-badge.tsx";
import type { Results } from "./view.ts";

export function ResultList({ results, isFiltered }: { results: Results; isFiltered: boolean }): ReactElement {
  const t = useT();
  if (results.records.length === 0) {
    const [title, advice] =
      isFiltered || results.total > 0
        ? [messages.noMatch, messages.noMatchAdvice]
        : results.of === "statutes"
          ? [messages.noStatutes, messages.noStatutesAdvice]
          : [messages.noDocuments, messages.noDocumentsAdvice];
    return (
      <EmptyState icon="search" title={t(title)}>
        {t(advice)}
      </EmptyState>
    );
  }
  if (results.of === "statutes") return <StatuteTable rows={results.records} />;
  return (
    <ol className="border-t border-slate-200">
      {results.of === "documents" && results.records.map((hit) => <DocumentResult key={hit.id} hit={hit} />)}
      {results.of === "cases" && results.records.map((hit) => <CaseResult key={hit.id} hit={hit} />)}
      {results.of === "standards" && results.records.map((hit) => <StandardResult key={hit.id} hit={hit} />)}
      {results.of === "articles" &&
        results.records.map((hit) => <ArticleResult key={`${hit.statuteId} ${hit.number}`} hit={hit} />)}
    </ol>
  );
}

function StatuteTable({ rows }: { rows: StatuteSummary[] }): ReactElement {
  const t = useT();
  const columns: Column<StatuteSummary>[] = [
    {
      heading: t(messages.statuteTitle),
      className: "min-w-48",
      cell: ({ id, title }) => (
        <Link to={statuteLink(id)} lang="zh-CN" className="link">
          {title}
        </Link>
      ),
    },
    { heading: t(messages.statuteNumber), cell: ({ number }) => number ?? "—" },
    { heading: t(messages.state), cell: ({ state }) => <StateBadge state={state} /> },
    { heading: t(messages.articles), cell: ({ articleCount }) => articleCount || "—" },
    { heading: t(messages.importedOn), className: "whitespace-nowrap", cell: ({ createdAt }) => dayOf(createdAt) },
  ];
  return <Table caption={t(messages.statutes)} columns={columns} rows={rows} />;
}
