import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { RiskBadge } from "#app/components/badge.tsx";
import { Card } from "#app/components/card.tsx";
import { FictionBadge } from "#app/components/case-words.tsx";
import { useT } from "#app/components/words.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { caseLink } from "#contract/knowledge/library/values.ts";
import { messages } from "./messages.ts";

export function ClassicCases({ cases }: { cases: readonly LibraryCase[] }): ReactElement | null {
  const t = useT();
  if (cases.length === 0) return null;
  return (
    <Card title={t(messages.cases)} lead={t(messages.casesLead)}>
      <ul className="grid gap-4 md:grid-cols-3">
        {cases.map((each) => (
          <li key={each.id} className="flex min-w-0 flex-col rounded border border-slate-200 bg-slate-50 p-4">
            <p>
              <RiskBadge risk={each.risk} /> <FictionBadge of={each} />
            </p>
            <h3 lang="zh-CN" className="mt-2 font-bold">
              <Link to={caseLink(each.id)} className="link">
                {each.title}
              </Link>
            </h3>
            <blockquote
              lang="zh-CN"
              className="my-2 grow border-l-2 border-slate-300 pl-3 font-serif text-sm leading-6"
            >
              {each.quote}
            </blockquote>
            <p lang="zh-CN" className="text-xs text-slate-600">
              {[each.source?.issuer, each.standard.citation].filter(Boolean).join(" · ")}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
