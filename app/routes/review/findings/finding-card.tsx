import type { ReactElement, ReactNode } from "react";
import { Badge, ModelBadge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { JumpLink } from "#app/components/jump-link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { isOpenQuestion } from "#contract/common/findings.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { FindingWithHistory } from "#contract/review/documents/endpoints.ts";
import { FindingCases } from "./finding-cases.tsx";
import { FindingDecision } from "./finding-decision.tsx";
import { FindingLibrary } from "./finding-library.tsx";
import { messages } from "./messages.ts";
import { clauseAnchor, findingAnchor, type View } from "./view.ts";

export function FindingCard({
  finding,
  record,
}: {
  finding: FindingWithHistory;
  record: View["record"];
}): ReactElement {
  const t = useT();
  const { id, decision, source } = finding;
  const isQuestion = isOpenQuestion(finding) && decision !== "confirmed";
  return (
    <article
      id={findingAnchor(id)}
      data-finding={id}
      tabIndex={-1}
      aria-labelledby={`heading-${id}`}
      className="card scroll-my-1 break-inside-avoid p-4 text-sm leading-relaxed"
    >
      <div className="cluster">
        <h3 id={`heading-${id}`} lang="zh-CN" className="text-base font-bold">
          {finding.number}. {finding.location}
        </h3>
        {isQuestion ? (
          <Badge tone="brand">{t(messages.question)}</Badge>
        ) : (
          decision !== "rejected" && <RiskBadge risk={finding.risk} />
        )}
        <Badge tone={decision === "confirmed" ? "strong" : "plain"}>{t(decisionNames[decision])}</Badge>
        <ModelBadge source={source} />
        {finding.exemption === "set-aside" && <Badge tone="brand">{t(messages.setAside)}</Badge>}
        {finding.isLocal && <Badge tone="brand">{t(messages.fromLocalRule)}</Badge>}
        {(source === "scorer" || source === "reviewer") && (
          <Badge tone="brand">{t(source === "scorer" ? messages.fromScorer : messages.fromReviewer)}</Badge>
        )}
        {finding.span && (
          <span className="flex-1 whitespace-nowrap text-right print:hidden">
            <JumpLink target={clauseAnchor(id)} className="link">
              {t(messages.inText)}
            </JumpLink>
          </span>
        )}
      </div>
      <blockquote lang="zh-CN" className="my-3 border-l-4 border-slate-300 bg-slate-50 px-3 py-2">
        {finding.quote.replace(/\n/g, "")}
      </blockquote>
      {finding.figuresRecognised && <p className="mb-3 font-medium">{t(messages.figuresRecognised)}</p>}
      {!finding.span && <p className="mb-3 font-medium text-fault">{t(messages.notInText)}</p>}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-2">
        <Entry term={t(messages.standard)}>
          {[finding.standard, ...finding.furtherStandards].map((standard) => (
            <Citation key={standard.id} standard={standard} />
          ))}
        </Entry>
        <Entry term={t(messages.reason)}>{finding.reason}</Entry>
        {finding.suggestion && <Entry term={t(messages.suggestion)}>{finding.suggestion}</Entry>}
      </dl>
      {finding.doubt && (
        <Callout tone="note" className="mt-3">
          <b>{t(messages.doubt)}</b>
          <span lang="zh-CN">{finding.doubt}</span>
        </Callout>
      )}
      <FindingLibrary finding={finding} record={record} />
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
