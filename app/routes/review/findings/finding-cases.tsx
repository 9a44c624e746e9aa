import { Link, useNavigate } from "@remix-run/react";
import { type ReactElement, useState } from "react";
import { caseWords, FictionBadge } from "#app/components/case-words.tsx";
import { useHasScreen } from "#app/components/use-menu.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { caseLink, comparisonLink } from "#contract/knowledge/library/values.ts";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";

/** Similar cases are fetched only when asked for. Without scripts they have a page of their own. */
export function FindingCases({ finding, canDecide }: { finding: Card; canDecide: boolean }): ReactElement | null {
  const t = useT();
  const navigate = useNavigate();
  const hasScripts = useScripts();
  const hasSearch = useHasScreen("/search");
  const [cases, setCases] = useState<LibraryCase[]>();
  if (!hasSearch) return null;
  const page = comparisonLink(finding.id);
  const heading = `heading-${finding.id}`;

  async function toggle(): Promise<void> {
    if (cases) return setCases(undefined);
    const response = await fetch(`/similar-cases?id=${finding.id}`);
    if (!response.ok) throw new Error(`The similar cases were answered with ${response.status}`);
    setCases(await response.json());
  }

  return (
    <div className="mt-2 print:hidden">
      <p className="space-x-4">
        {hasScripts ? (
          <button
            type="button"
            aria-expanded={cases !== undefined}
            aria-describedby={heading}
            // The page knows how to word whatever went wrong.
            onClick={() => toggle().catch(() => navigate(page))}
            className="link"
          >
            {t(caseWords.similar)}
          </button>
        ) : (
          <Link to={page} aria-describedby={heading} className="link">
            {t(caseWords.similar)}
          </Link>
        )}
        {canDecide && finding.decision === "confirmed" && (
          <Link to={`${page}&dialog=save`} aria-describedby={heading} className="link">
            {t(caseWords.save)}
          </Link>
        )}
      </p>
      {cases && (
        <ul className="mt-2 space-y-2 rounded bg-slate-50 px-3 py-2">
          {cases.length === 0 && <li className="text-slate-600">{t(caseWords.noneSimilar)}</li>}
          {cases.map((similar) => (
            <li key={similar.id}>
              <Link to={caseLink(similar.id)} lang="zh-CN" className="link mr-2 font-medium">
                {similar.title}
              </Link>
              <FictionBadge of={similar} />
              <p lang="zh-CN" className="text-slate-700">
                {similar.quote}
              </p>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
