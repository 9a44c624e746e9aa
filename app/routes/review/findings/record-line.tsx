import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RevisionBadge, RiskBadge } from "#app/components/badge.tsx";
import { modelWords } from "#app/components/model-words.ts";
import { kindNames, reviewWords, stageNameOf } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { isPending } from "#contract/common/findings.ts";
import { siteNoticeLink } from "#contract/oversight/collecting/values.ts";
import { isUnderWay } from "#contract/review/deep-analysis/values.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** The line beneath the title: what the document is, and what can be done with it as a whole. */
export function RecordLine({ record, source, mayIssueOrders }: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, risk, status, kind } = record;
  const facts = [kind && t(kindNames[kind]), t(stageNameOf(record)), record.number, record.issuer, record.issuedOn];
  const canEdit = record.canEdit && !isPending(status);
  return (
    <div className="cluster">
      {risk && <RiskBadge risk={risk} />}
      {status !== "reviewed" && <StatusBadge status={status} />}
      {record.origin === "sample" && <Badge>{t(reviewWords.sample)}</Badge>}
      {source && (
        <Link to={siteNoticeLink(id)} className="link">
          {source}
        </Link>
      )}
      {record.seal && <Badge>{t(messages.sealed)}</Badge>}
      <RevisionBadge revision={record.revision} />
      {record.isSuperseded && (
        <Link to={`/versions?id=${id}#versions`} className="link font-bold">
          {t(messages.superseded)}
        </Link>
      )}
      <span>{facts.filter(Boolean).join(" · ")}</span>
      <a href={`/download/original?id=${id}`} className="link print:hidden">
        {t(reviewWords.downloadOriginal)}
      </a>
      {mayIssueOrders && record.counts.confirmed > 0 && (
        <Link to={`/workOrder?new=findings&document=${id}`} className="link print:hidden">
          {t(messages.issueOrder)}
        </Link>
      )}
      {canEdit && (
        <>
          <Link to={address({ dialog: "correct" })} preventScrollReset className="link print:hidden">
            {t(messages.correct)}
          </Link>
          {!record.frozen && (
            <PostForm intent="analyseAgain" hidden={{ id }} className="print:hidden">
              <button type="submit" className="link">
                {t(reviewWords.analyseAgain)}
              </button>
            </PostForm>
          )}
        </>
      )}
    </div>
  );
}

export function DeepAnalysisLink({ reading }: Pick<View, "reading">): ReactElement | null {
  const t = useT();
  const address = useAddress();
  if (reading && isUnderWay(reading.state)) return null;
  return (
    <Link to={address({ dialog: "deep" })} preventScrollReset className="button">
      {t(reading?.hasGaps && reading.state !== "done" ? messages.modelReadsTheRest : modelWords.deepAnalysis)}
    </Link>
  );
}
