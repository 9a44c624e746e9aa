import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Link } from "#app/components/link.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { StatuteSummary } from "#contract/endpoints/statutes.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { statuteLink } from "#contract/values/library.ts";
import { ArticleResult, CaseResult, DocumentResult, StandardResult } from "./hits.tsx";
import { messages } from "./messages.ts";
import { StateBadge } from "./state-badge.tsx";
import type { Results } from "./view.ts";

export function ResultList({ results, isFiltered }: { results: Results; isFiltered: boolean }): ReactElement {
  const say = useSay();
  if (results.records.length === 0) {
    const [title, advice] =
      isFiltered || results.total > 0
        ? [messages.noMatch, messages.noMatchAdvice]
        : results.of === "statutes"
          ? [messages.noStatutes, messages.noStatutesAdvice]
          : [messages.noDocuments, messages.noDocumentsAdvice];
    return (
      <EmptyState icon="search" title={say(title)}>
        {say(advice)}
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
  const say = useSay();
  const columns: Column<StatuteSummary>[] = [
    {
      heading: say(messages.statuteTitle),
      className: "min-w-48",
      cell: ({ id, title }) => (
        <Link to={statuteLink(id)} lang="zh-CN" className="link">
          {title}
        </Link>
      ),
    },
    { heading: say(messages.statuteNumber), cell: ({ number }) => number ?? "—" },
    { heading: say(messages.state), cell: ({ state }) => <StateBadge state={state} /> },
    { heading: say(messages.articles), cell: ({ articleCount }) => articleCount || "—" },
    { heading: say(messages.importedOn), className: "whitespace-nowrap", cell: ({ createdAt }) => dayOf(createdAt) },
  ];
  return <Table caption={say(messages.statutes)} columns={columns} rows={rows} />;
}
