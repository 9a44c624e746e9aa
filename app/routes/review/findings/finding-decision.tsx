import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { decisionNames } from "#app/components/review-names.ts";
import { useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import { riskNames } from "#contract/common/findings.ts";
import type { HistoryEntry } from "#contract/review/documents/endpoints.ts";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";
import { DecisionButtons } from "./decision-buttons.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

type Props = { finding: Card };

const ACT_NAMES = {
  ...decisionNames,
  suspected: messages.undone,
  objection: messages.objected,
  exempted: messages.setAside,
  restored: messages.restored,
  corrected: messages.wasCorrected,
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
      {entry.replaced && <Replaced {...entry.replaced} />}
    </li>
  );
}

/** What a correction replaced. */
function Replaced({ standard, risk, reason, suggestion }: NonNullable<HistoryEntry["replaced"]>): ReactElement {
  const t = useT();
  const fields = [
    [messages.standard, standard],
    [messages.risk, risk && t(riskNames[risk])],
    [messages.reason, reason],
    [messages.suggestion, suggestion],
  ] as const;
  return (
    <details className="pl-4">
      <summary>{t(messages.replaced)}</summary>
      {fields.map(
        ([name, was]) =>
          was !== undefined && (
            <p key={name.en} className="whitespace-pre-line">
              {t(messages.was, { field: t(name), was: was || "—" })}
            </p>
          ),
      )}
    </details>
  );
}

function DecisionForms({ finding }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, decision, version, nextId } = finding;
  const isOpen = decision === "suspected";
  // Among the undecided, a finding leaves the list with its decision. Elsewhere only a key moves on, by filling this in.
  const movesOn = useSearchParams()[0].get("show") === "suspected";
  const about = { "aria-describedby": `heading-${id}`, className: "link ml-4 py-1" };
  return (
    <div className="flex flex-wrap items-start print:hidden">
      <PostForm intent="decide" id={`decide-${id}`} hidden={{ findingId: id, version }} className="min-w-0 flex-1">
        <DecisionButtons
          confirm={isOpen && t(messages.confirm)}
          undo={!isOpen && t(messages.reopen)}
          reject={isOpen && t(messages.reject)}
          rejectNow={t(messages.rejectNow)}
          about={`heading-${id}`}
        />
        {isOpen && nextId && (
          <input key={String(movesOn)} type="hidden" name="nextId" value={movesOn ? nextId : undefined} />
        )}
      </PostForm>
      {finding.canCorrect && (
        <Link to={address({ dialog: "edit", finding: id })} preventScrollReset {...about}>
          {t(finding.isOwn ? messages.editOwn : messages.edit)}
        </Link>
      )}
      {finding.isOwn && decision !== "rejected" && (
        <PostForm intent="deleteFinding" id={`delete-${id}`} hidden={{ findingId: id, version }}>
          <button type="submit" {...about}>
            {t(messages.delete)}
          </button>
        </PostForm>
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
