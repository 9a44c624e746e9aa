import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, ModelBadge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { isOpenQuestion } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { Card, ShownProblem } from "#contract/review/documents/finding-endpoints.ts";
import { splitSuggestion } from "#contract/review/documents/problems.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import { FindingCases } from "./finding-cases.tsx";
import { FindingDecision } from "./finding-decision.tsx";
import { LibraryLinks } from "./library-links.tsx";
import { messages } from "./messages.ts";
import { LibraryNotes } from "./rare-parts.tsx";
import { Tick } from "./selection.tsx";
import { clauseAnchor, type View } from "./view.ts";

type Props = Pick<View, "record"> & {
  finding: Card;
  problem: ShownProblem;
  hasTicks: boolean;
  /** Its clause is in the text on this page. */
  isBesideText: boolean;
};

export function FindingCard({ finding, problem, record, hasTicks, isBesideText }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, decision, source, part } = finding;
  const { remedy, offer } = splitSuggestion(finding.suggestion);
  const suggestion = remedy === problem.remedy ? offer : finding.suggestion;
  const inText = { className: "link", children: t(messages.inText) };
  const isQuestion = isOpenQuestion(finding) && decision !== "confirmed";
  return (
    <article
      id={findingAnchor(id)}
      data-finding={id}
      data-stop
      data-next={finding.nextId ?? undefined}
      tabIndex={-1}
      aria-labelledby={`heading-${id}`}
      className="card scroll-my-1 break-inside-avoid p-4 text-sm leading-relaxed"
    >
      <div className="cluster">
        {hasTicks && !finding.isLocked && <Tick finding={finding} />}
        <h4 id={`heading-${id}`} lang="zh-CN" className="text-base font-bold">
          {finding.number}. {finding.location}
        </h4>
        {isQuestion ? (
          <Badge tone="brand">{t(messages.question)}</Badge>
        ) : (
          decision !== "rejected" && <RiskBadge risk={finding.risk} />
        )}
        <Badge tone={decision === "confirmed" ? "strong" : "plain"}>{t(decisionNames[decision])}</Badge>
        <ModelBadge source={source} />
        {finding.exemption === "set-aside" && <Badge tone="brand">{t(messages.setAside)}</Badge>}
        {finding.isCorrected && <Badge>{t(messages.wasCorrected)}</Badge>}
        {finding.isLocal && <Badge tone="brand">{t(messages.fromLocalRule)}</Badge>}
        {(source === "scorer" || source === "reviewer") && (
          <Badge tone="brand">{t(source === "scorer" ? messages.fromScorer : messages.fromReviewer)}</Badge>
        )}
        {finding.span && (
          <span className="flex-1 whitespace-nowrap text-right print:hidden">
            {isBesideText ? (
              <JumpLink target={clauseAnchor(id)} {...inText} />
            ) : (
              <Link to={address({ view: "text", part, finding: id }, clauseAnchor(id))} {...inText} />
            )}
          </span>
        )}
      </div>
      <blockquote lang="zh-CN" className="clause my-3">
        {finding.before}
        <mark>{finding.quote.replace(/\n/g, "")}</mark>
        {finding.after}
      </blockquote>
      {finding.figuresRecognised && <p className="mb-3 font-medium">{t(messages.figuresRecognised)}</p>}
      {!finding.span && <p className="mb-3 font-medium text-fault">{t(messages.notInText)}</p>}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-2">
        <Entry term={t(messages.standard)}>
          <p className="font-medium">{problem.standard.citation}</p>
          {finding.furtherStandards.map((standard) => (
            <Citation key={standard.id} standard={standard} />
          ))}
        </Entry>
        <Entry term={t(messages.reason)}>{finding.reason}</Entry>
        {suggestion && <Entry term={t(messages.suggestion)}>{suggestion}</Entry>}
      </dl>
      {finding.doubt && (
        <Callout tone="note" className="mt-3">
          <b>{t(messages.doubt)}</b>
          <span lang="zh-CN">{finding.doubt}</span>
        </Callout>
      )}
      {(finding.precedent || finding.exemption) && <LibraryNotes finding={finding} record={record} />}
      <LibraryLinks finding={finding} record={record} />
      <FindingCases finding={finding} canDecide={record.canDecide} />
      <FindingDecision finding={finding} record={record} />
    </article>
  );
}

function Entry({ term, children }: { term: string; children: ReactNode }): ReactElement {
  return (
    <>
      <dt className="max-w-20 text-slate-600">{term}</dt>
      <dd lang="zh-CN" className="space-y-1 whitespace-pre-line">
        {children}
      </dd>
    </>
  );
}

export function Citation({ standard }: { standard: CitedStandard }): ReactElement {
  return (
    <p lang="zh-CN">
      <span className="block font-medium">{standard.citation}</span>
      <span className="text-slate-600">{standard.text ? `“${standard.text}”` : standard.summary}</span>
    </p>
  );
}
