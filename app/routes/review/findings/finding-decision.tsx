import type { ReactElement } from "react";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { FindingWithHistory, HistoryEntry } from "#contract/review/documents/endpoints.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

type Props = { finding: FindingWithHistory };

const ACT_NAMES = {
  ...decisionNames,
  suspected: messages.undone,
  objection: messages.objected,
  exempted: messages.setAside,
  restored: messages.restored,
};

/** The foot of a finding's card: what people have done about it, and what this user can do next. */
export function FindingDecision({ finding, record }: Props & Pick<View, "record">): ReactElement | null {
  const t = useT();
  const { history, isLocked } = finding;
  const canAct = !record.frozen && (isLocked ? record.canEdit : record.canDecide);
  if (!canAct && history.length === 0) return null;
  return (
    <div className="mt-3 space-y-2 border-t border-slate-200 pt-3">
      {history.length > 0 && (
        <ol aria-label={t(messages.history)} className="space-y-1">
          {history.map((entry, index) => (
            <HistoryLine key={index} entry={entry} />
          ))}
        </ol>
      )}
      {canAct &&
        (isLocked ? (
          <ObjectionForm key={history.length} finding={finding} />
        ) : (
          <DecisionForms key={finding.version} finding={finding} />
        ))}
    </div>
  );
}

function HistoryLine({ entry }: { entry: HistoryEntry }): ReactElement {
  const t = useT();
  const { act, reason, userName, institutionName, fromRevision: revision, at } = entry;
  return (
    <li className="text-slate-600">
      <b className="font-medium text-slate-900">{t(ACT_NAMES[act])}</b> · {institutionName} · {userName} ·{" "}
      {minuteOf(at)}
      {revision !== null && ` · ${t(messages.carried, { revision })}`}
      {reason && (
        <p lang="zh-CN" className="whitespace-pre-line pl-4 text-slate-900">
          {reason}
        </p>
      )}
    </li>
  );
}

function DecisionForms({ finding: { id, decision, version } }: Props): ReactElement {
  const t = useT();
  // If a colleague decided first, the form stays, so that the reason that was typed is not lost.
  const wasRejectionRefused = useRejection(`reject-${id}`) !== undefined;
  const isOpen = decision === "suspected";
  return (
    <div className="flex flex-wrap items-start print:hidden">
      <PostForm
        intent="decide"
        id={`decide-${id}`}
        hidden={{ findingId: id, version, decision: isOpen ? "confirmed" : "suspected" }}
        className="mr-3"
      >
        <button
          type="submit"
          aria-describedby={`heading-${id}`}
          data-confirm={isOpen || undefined}
          className={`button button-small ${isOpen ? "button-primary" : ""}`}
        >
          {t(isOpen ? messages.confirm : messages.reopen)}
        </button>
      </PostForm>
      {(isOpen || wasRejectionRefused) && (
        <details data-reject open={wasRejectionRefused} className="min-w-0 flex-1">
          <summary className="button button-small">{t(messages.reject)}</summary>
          <PostForm
            intent="decide"
            id={`reject-${id}`}
            hidden={{ findingId: id, version, decision: "rejected" }}
            className="mt-3"
          >
            <TextArea name="rejection" label={t(messages.rejection)} rows={2} />
            <button type="submit" className="button button-small button-primary mt-2">
              {t(messages.rejectNow)}
            </button>
          </PostForm>
        </details>
      )}
    </div>
  );
}

function ObjectionForm({ finding: { id } }: Props): ReactElement {
  const t = useT();
  const wasRefused = useRejection(`object-${id}`) !== undefined;
  return (
    <details open={wasRefused} className="print:hidden">
      <summary className="button button-small">{t(messages.object)}</summary>
      <PostForm intent="object" id={`object-${id}`} hidden={{ findingId: id }} className="mt-3">
        <TextArea name="reason" label={t(messages.objection)} hint={t(messages.objectionHint)} rows={2} />
        <button type="submit" className="button button-small button-primary mt-2">
          {t(messages.objectNow)}
        </button>
      </PostForm>
    </details>
  );
}
