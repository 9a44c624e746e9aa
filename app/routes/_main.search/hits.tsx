/** One result of each collection. */

import type { ReactElement, ReactNode } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { FictionBadge } from "#app/components/case-words.tsx";
import { Link } from "#app/components/link.tsx";
import { reviewWords, stageNames, statusNames } from "#app/components/review-names.ts";
import { useSay } from "#app/components/words.ts";
import type { CaseHit } from "#contract/endpoints/cases.ts";
import type { DocumentHit, Marked, StandardHit } from "#contract/endpoints/search.ts";
import type { ArticleHit } from "#contract/endpoints/statutes.ts";
import { documentLink } from "#contract/values/documents.ts";
import { caseLink, statuteLink } from "#contract/values/library.ts";
import { categoryNames } from "#contract/values/review.ts";
import { StateBadge } from "./state-badge.tsx";

export function DocumentResult({ hit }: { hit: DocumentHit }): ReactElement {
  const say = useSay();
  const { id, part, risk, status } = hit;
  const badges = (
    <>
      {risk && <RiskBadge risk={risk} />}
      {status !== "reviewed" && <Badge tone="fault">{say(statusNames[status])}</Badge>}
      <Badge>{say(stageNames[hit.stage])}</Badge>
      {hit.origin === "sample" && <Badge tone="brand">{say(reviewWords.sample)}</Badge>}
    </>
  );
  return (
    <Result title={hit.title} to={`${documentLink(id)}${part > 1 ? `&part=${part}` : ""}`} badges={badges}>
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
  const say = useSay();
  const { id, marks, standard, source } = hit;
  const badges = (
    <>
      <FictionBadge of={hit} />
      <Badge>{say(categoryNames[standard.category])}</Badge>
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
  const say = useSay();
  return (
    <Result title={hit.summary} badges={<Badge>{say(categoryNames[hit.category])}</Badge>}>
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
    <Result title={hit.heading} to={statuteLink(hit.statuteId, hit.number)} badges={<StateBadge state={hit.state} />}>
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
