/** What the institution's rule library and earlier decisions add to the findings screen. */

import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Callout } from "#app/components/callout.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { View } from "./view.ts";

const messages = catalogue({
  precedent: { zh: "同一条款此前{decision}", en: "The same clause was decided before: {decision}" },
  "not-binding": {
    zh: "文件所在单位已豁免此条款。该豁免对您没有约束力，请自行判断。",
    en: "The document's institution has an exemption for this clause. It does not bind you.",
  },
  withdrawn: { zh: "豁免已撤回，此项不再搁置。", en: "The exemption was withdrawn, so this is no longer set aside." },
  restore: { zh: "恢复此项", en: "Bring it back" },
  setAside: { zh: "按豁免搁置（{count} 项）", en: "Set aside by an exemption ({count})" },
  stillOpen: {
    zh: "这些条款已获豁免。在有人排除之前，它们仍算作待核实，也计入文件的风险等级。",
    en: "These clauses are exempt. Until a person rejects them, they still count as suspected, and towards the document's risk.",
  },
  rejectAll: { zh: "按豁免理由全部排除", en: "Reject them all for the exemptions' reasons" },
});

type Props = { finding: Card } & Pick<View, "record">;

function FindingLibrary({ finding, record }: Props): ReactElement {
  const t = useT();
  const { id, exemption, precedent } = finding;
  const about = { "aria-describedby": `heading-${id}`, className: "link mt-2 inline-block print:hidden" };
  return (
    <>
      {precedent && (
        <Callout tone="note" className="mt-3">
          <b>{t(messages.precedent, { decision: t(decisionNames[precedent.decision]) })}</b>
          {precedent.reason && (
            <p lang="zh-CN" className="whitespace-pre-line">
              {precedent.reason}
            </p>
          )}
          <p className="text-slate-600">
            {precedent.institutionName} · {precedent.userName} · {minuteOf(precedent.at)}
          </p>
          <Link to={`${documentLink(precedent.documentId)}&show=${precedent.decision}`} lang="zh-CN" className="link">
            {precedent.title}
          </Link>
        </Callout>
      )}
      {exemption && exemption !== "set-aside" && (
        <Callout tone="note" className="mt-3">
          {t(messages[exemption])}
        </Callout>
      )}
      {exemption === "set-aside" && record.canDecide && !record.frozen && (
        <PostForm intent="restore" id={`restore-${id}`} hidden={{ findingId: id }}>
          <button type="submit" {...about}>
            {t(messages.restore)}
          </button>
        </PostForm>
      )}
    </>
  );
}

type GroupProps = Pick<View, "record"> & { count: number; children: ReactNode };

function SetAsideGroup({ record, count, children }: GroupProps): ReactElement {
  const t = useT();
  return (
    <section aria-labelledby="set-aside" className="space-y-3 pt-2">
      <h2 id="set-aside" className="font-bold">
        {t(messages.setAside, { count })}
      </h2>
      <p className="text-sm text-slate-600">{t(messages.stillOpen)}</p>
      {record.canDecide && !record.frozen && (
        <PostForm intent="rejectSetAside" hidden={{ id: record.id }} className="print:hidden">
          <button type="submit" className="button button-small">
            {t(messages.rejectAll)}
          </button>
        </PostForm>
      )}
      {children}
    </section>
  );
}

export default { FindingLibrary, SetAsideGroup };
