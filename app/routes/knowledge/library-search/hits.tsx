/** One result of each collection. */

import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { FictionBadge } from "#app/components/case-words.tsx";
import { reviewWords, stageNameOf, statusNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { categoryNames } from "#contract/common/findings.ts";
import type { Marked } from "#contract/common/full-text/endpoints.ts";
import type { ArticleHit } from "#contract/common/statutes/endpoints.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import type { CaseHit } from "#contract/knowledge/library/case-endpoints.ts";
import type { DocumentHit, StandardHit } from "#contract/knowledge/library/search-endpoints.ts";
import { caseLink } from "#contract/knowledge/library/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { placeLink } from "../../review/findings/view.ts";
import { messages } from "./messages.ts";
import { StateBadge } from "./state-badge.tsx";

export function DocumentResult({ hit }: { hit: DocumentHit }): ReactElement {
  const t = useT();
  const { id, part, start, risk, status, revision, hasNewerVersion } = hit;
  const badges = (
    <>
      {(revision > 1 || hasNewerVersion) && <Badge tone="brand">{t(reviewWords.revision, { revision })}</Badge>}
      {hasNewerVersion && <Badge>{t(messages.hasNewerVersion)}</Badge>}
      {risk && <RiskBadge risk={risk} />}
      {status !== "reviewed" && <Badge tone="fault">{t(statusNames[status])}</Badge>}
      <Badge>{t(stageNameOf(hit))}</Badge>
      {hit.origin === "sample" && <Badge tone="brand">{t(reviewWords.sample)}</Badge>}
    </>
  );
  return (
    <Result title={hit.title} to={start === null ? documentLink(id) : placeLink(id, { part, start })} badges={badges}>
      <p>
        <Marks text={hit.excerpt} />
      </p>
      <p className="space-x-3 text-slate-600">
        {hit.number.length > 0 && <Marks text={hit.number} />}
        {hit.issuer.length > 0 && <Marks text={hit.issuer} />}
        {hit.issuedOn && <span>{hit.issuedOn}</span>}
      </p>
    </Result>
  );
}

export function CaseResult({ hit }: { hit: CaseHit }): ReactElement {
  const t = useT();
  const { id, marks, standard, source } = hit;
  const badges = (
    <>
      <FictionBadge of={hit} />
      <Badge>{t(categoryNames[standard.category])}</Badge>
    </>
  );
  return (
    <Result title={marks.title} to={caseLink(id)} badges={badges}>
      <blockquote className="border-l-4 border-slate-300 bg-slate-50 px-3 py-1.5">
        <Marks text={marks.quote} />
      </blockquote>
      <p>
        <Marks text={marks.note} />
      </p>
      <p className="text-slate-600">{[standard.citation, source?.title].filter(Boolean).join(" · ")}</p>
    </Result>
  );
}

export function StandardResult({ hit }: { hit: StandardHit }): ReactElement {
  const t = useT();
  return (
    <Result title={hit.summary} badges={<Badge>{t(categoryNames[hit.category])}</Badge>}>
      {hit.text.length > 0 && (
        <p>
          “<Marks text={hit.text} />”
        </p>
      )}
      <p className="text-slate-600">
        <Marks text={hit.citation} />
      </p>
    </Result>
  );
}

export function ArticleResult({ hit }: { hit: ArticleHit }): ReactElement {
  return (
    <Result title={hit.heading} to={statuteLink(hit.statuteId, hit)} badges={<StateBadge state={hit.state} />}>
      <p>
        <Marks text={hit.excerpt} />
      </p>
    </Result>
  );
}

type ResultProps = { title: Marked; to?: string; badges: ReactNode; children: ReactNode };

function Result({ title, to, badges, children }: ResultProps): ReactElement {
  const name = <Marks text={title} />;
  return (
    <li className="border-b border-slate-200 py-3">
      <div className="cluster">
        <h3 lang="zh-CN" className="min-w-0 font-bold">
          {to ? (
            <Link to={to} className="text-brand hover:underline">
              {name}
            </Link>
          ) : (
            name
          )}
        </h3>
        {badges}
      </div>
      <div lang="zh-CN" className="mt-1 space-y-1 text-sm leading-relaxed">
        {children}
      </div>
    </li>
  );
}

/** Not the usual yellow, which here would mean a risk. */
function Marks({ text }: { text: Marked }): ReactElement {
  return (
    <span>
      {text.map((piece, index) =>
        piece.isMatch ? (
          <mark key={index} className="rounded-sm bg-sky-200 font-bold text-slate-900">
            {piece.text}
          </mark>
        ) : (
          piece.text
        ),
      )}
    </span>
  );
}
