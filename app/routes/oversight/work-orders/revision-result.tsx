import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Badge, ModelBadge, RiskBadge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { isPending } from "#contract/common/findings.ts";
import type { Revision } from "#contract/oversight/work-orders/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";
import { fateNames } from "./names.ts";

const FATE_TONES = { gone: "brand", remaining: "fault", unverified: "plain" } as const;

export function RevisionResult({ revision }: { revision: Revision | "unavailable" }): ReactElement {
  const t = useT();
  const isThere = revision !== "unavailable";
  return (
    <ListSection
      id="revision"
      title={t(messages.revision)}
      tools={isThere && isPending(revision.status) && <LiveProgress ids={[revision.id]} />}
    >
      {isThere ? (
        <RevisionFindings revision={revision} />
      ) : (
        <Callout tone="note">{t(messages.revisionUnavailable)}</Callout>
      )}
    </ListSection>
  );
}

export function RevisionFindings({
  revision: { id, title, status, isUnlike, ordered, others },
}: {
  revision: Revision;
}): ReactElement {
  const t = useT();
  return (
    <div className="space-y-3">
      <Link to={documentLink(id)} className="link">
        {title}
      </Link>
      {isPending(status) && <Callout tone="note">{t(messages.revisionPending)}</Callout>}
      {status === "failed" && <Callout tone="fault">{t(messages.revisionFailed)}</Callout>}
      {status === "partial" && <Callout tone="fault">{t(messages.revisionPartial)}</Callout>}
      {isUnlike && <Callout tone="fault">{t(messages.revisionUnlike)}</Callout>}
      {(status === "reviewed" || status === "partial") && (
        <>
          {ordered.map((finding) => (
            <Clause key={finding.id} {...finding}>
              <Badge tone={FATE_TONES[finding.fate]}>{t(fateNames[finding.fate])}</Badge>
            </Clause>
          ))}
          <h3 className="font-bold">{t(messages.otherFindings, { count: others.length })}</h3>
          {others.map((finding) => (
            <Clause key={finding.id} {...finding}>
              <RiskBadge risk={finding.risk} /> <Badge>{t(decisionNames[finding.decision])}</Badge>{" "}
              <ModelBadge source={finding.source} />
            </Clause>
          ))}
          <p className="text-sm text-slate-600">{t(messages.revisionCaveat)}</p>
        </>
      )}
    </div>
  );
}

function Clause({ location, quote, children }: { location: string; quote: string; children: ReactNode }): ReactElement {
  return (
    <p className="text-sm leading-relaxed">
      {children}{" "}
      <span lang="zh-CN">
        <span className="mx-1 font-bold">{location}</span> {quote}
      </span>
    </p>
  );
}
