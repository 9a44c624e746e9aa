import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { RiskBadge } from "#app/components/badge.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { OrderedFinding, WorkOrder } from "#contract/oversight/work-orders/endpoints.ts";
import { handlingNames, outcomeNames } from "#contract/oversight/work-orders/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { ComplaintCard } from "./complaint-card.tsx";
import { Facts } from "./facts.tsx";
import { History } from "./history.tsx";
import { messages } from "./messages.ts";
import { sourceNames } from "./names.ts";
import { RevisionResult } from "./revision-result.tsx";
import { StateBadges } from "./state-badges.tsx";
import { StepDialog, StepLink } from "./step-dialog.tsx";
import type { OrderView } from "./view.ts";

export function OrderPage(view: OrderView): ReactElement {
  const t = useT();
  const { order, today } = view;
  const { state, sides, complaint } = order;
  const isLive = state !== "closed";
  return (
    <Page
      title={order.title}
      back={{ to: "/workOrder", label: t(messages.title) }}
      lead={
        <OrderLine order={order}>
          {isLive && (sides.includes("issuer") || sides.includes("unit")) && <StepLink step="note" />}
          {isLive && sides.includes("issuer") && (
            <>
              <StepLink step="askExpert" />
              <StepLink step="change" />
              {order.isOverdue && <StepLink step="urged" />}
              {order.isOverdue && <StepLink step="interviewed" />}
            </>
          )}
        </OrderLine>
      }
      actions={isLive && <NextSteps order={order} />}
    >
      <OrderBody order={order}>
        {complaint && <ComplaintCard complaint={complaint} isLive={isLive} today={today} />}
      </OrderBody>
      <StepDialog {...view} />
    </Page>
  );
}

type PartProps = { order: WorkOrder; children?: ReactNode };

export function OrderLine({ order, children }: PartProps): ReactElement {
  const t = useT();
  return (
    <div className="cluster">
      <StateBadges order={order} />
      <span>
        {order.number} · {t(sourceNames[order.source])}
      </span>
      {children}
    </div>
  );
}

export function OrderBody({ order, children }: PartProps): ReactElement {
  const t = useT();
  return (
    <div className="-mt-4 grid grid-cols-1 items-start gap-x-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
      <div>
        {order.revision && <RevisionResult revision={order.revision} />}
        <ListSection id="request" title={t(messages.request)}>
          <p className="whitespace-pre-wrap">{order.request}</p>
          {order.findings.map((finding) => (
            <FindingEntry key={finding.id} finding={finding} />
          ))}
        </ListSection>
        <History entries={order.history} />
      </div>
      <div>
        <Details order={order} />
        {children}
      </div>
    </div>
  );
}

function NextSteps({ order: { id, state, sides, handlerName } }: { order: WorkOrder }): ReactElement {
  const t = useT();
  const isToAnswer = sides.includes("unit") && state === "open";
  const isToVerify = sides.includes("issuer") && state === "answered";
  const look = (isPrimary: boolean): string => (isPrimary ? "button button-primary" : "button");
  return (
    <>
      {isToAnswer && !handlerName && (
        <PostForm intent="takeUp" hidden={{ id }}>
          <button type="submit" className="button">
            {t(messages.takeUp)}
          </button>
        </PostForm>
      )}
      {isToAnswer && <StepLink step="answer" className={look(true)} />}
      {sides.includes("expert") && <StepLink step="opinion" className={look(!isToAnswer && !isToVerify)} />}
      {isToVerify && <StepLink step="sendBack" className={look(false)} />}
      {sides.includes("issuer") && <StepLink step="close" className={look(isToVerify)} />}
    </>
  );
}

function Details({ order }: { order: WorkOrder }): ReactElement {
  const t = useT();
  const { document, handling, outcome } = order;
  const toDocument = document && (
    <Link to={documentLink(document.id)} className="link">
      {document.title}
    </Link>
  );
  return (
    <ListSection id="facts" title={t(messages.facts)}>
      <Facts
        facts={[
          [t(messages.dueOn), order.dueOn],
          [t(messages.unit), order.unitName],
          [t(messages.handler), order.handlerName ?? t(messages.notTakenUp)],
          [t(messages.issuer), order.issuerName],
          [t(messages.owner), order.ownerName],
          [t(messages.document), toDocument],
          [t(messages.handling), handling && t(handlingNames[handling])],
          [t(messages.outcome), outcome && t(outcomeNames[outcome])],
        ]}
      />
    </ListSection>
  );
}

function FindingEntry({ finding }: { finding: OrderedFinding }): ReactElement {
  const t = useT();
  return (
    <article className="mt-4 break-inside-avoid border-t border-slate-200 pt-4">
      <div className="cluster">
        <h3 lang="zh-CN" className="font-bold">
          {finding.location}
        </h3>
        <RiskBadge risk={finding.risk} />
      </div>
      <blockquote lang="zh-CN" className="my-3 border-l-4 border-slate-300 bg-slate-50 px-3 py-2 text-sm">
        {finding.quote}
      </blockquote>
      <Facts
        facts={[
          [t(messages.standard), finding.citation],
          [t(messages.reason), finding.reason],
          [t(messages.suggestion), finding.suggestion],
        ]}
      />
    </article>
  );
}
