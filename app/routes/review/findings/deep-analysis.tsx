import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog } from "#app/components/dialog.tsx";
import { modelWords } from "#app/components/model-words.ts";
import { QuotaCount } from "#app/components/quota-count.tsx";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { useLiveReading } from "#app/islands/live-reading.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { isUnderWay } from "#contract/review/deep-analysis/values.ts";
import { deepMessages as messages } from "./deep-messages.ts";
import type { Offer, Reading, View } from "./view.ts";

type Props = { record: View["record"]; reading: Reading };

/** How the document's deep analysis stands, above its findings. */
export function DeepAnalysisState({ record, reading }: Props): ReactElement {
  return (
    <div id="reading" tabIndex={-1} className="mb-3 text-sm">
      <Callout tone="note">
        {isUnderWay(reading.state) ? <UnderWay {...{ record, reading }} /> : <Ended {...{ record, reading }} />}
      </Callout>
    </div>
  );
}

function UnderWay({ record, reading }: Props): ReactElement {
  const t = useT();
  const here = useAddress()({});
  const hasScripts = useScripts();
  const { state, segments, segmentsRead } = useLiveReading(record.id, reading);
  const hasBegun = state === "reading";
  return (
    <div className="cluster">
      <p role="status" className="tabular-nums">
        <b>{hasBegun ? t(messages.reading, { segmentsRead, segments }) : t(messages.queued)}</b> {t(messages.meanwhile)}
      </p>
      {hasBegun && <progress aria-label={t(modelWords.deepAnalysis)} value={segmentsRead} max={segments} />}
      {!hasScripts && (
        <a href={here} className="button button-small">
          {t(reviewWords.checkAgain)}
        </a>
      )}
      {record.canDecide && <Action intent="cancelDeep" id={record.id} label={t(messages.cancel)} />}
    </div>
  );
}

function Ended({ record, reading }: Props): ReactElement {
  const t = useT();
  const { state, modelName, segments, segmentsRead, discarded, endedAt, cause, hasGaps } = reading;
  const facts = { modelName, segments, segmentsRead, time: endedAt ? minuteOf(endedAt) : "" };
  return (
    <div className="cluster">
      <p>
        {t(messages[state], facts)} {cause} {discarded > 0 && t(messages.discarded, { discarded })}
      </p>
      {hasGaps && record.canDecide && (
        <Action
          intent="setDeepAside"
          id={record.id}
          label={t(state === "done" ? messages.lookedAt : messages.goWithout)}
        />
      )}
    </div>
  );
}

function Action({ intent, id, label }: { intent: string; id: string; label: string }): ReactElement {
  return (
    <PostForm intent={intent} hidden={{ id }} className="print:hidden">
      <button type="submit" className="button button-small">
        {label}
      </button>
    </PostForm>
  );
}

export function DeepAnalysisLink({ reading }: Pick<View, "reading">): ReactElement | null {
  const t = useT();
  const address = useAddress();
  if (reading && isUnderWay(reading.state)) return null;
  return (
    <Link to={address({ dialog: "deep" })} preventScrollReset className="button">
      {t(reading?.hasGaps && reading.state !== "done" ? messages.readTheRest : modelWords.deepAnalysis)}
    </Link>
  );
}

/** Says where the text will go before any of it does. */
export function DeepAnalysisDialog({ documentId, offer }: { documentId: string; offer: Offer }): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const title = t(modelWords.deepAnalysis);
  if (offer.advice)
    return (
      <Dialog title={title} closeTo={closeTo}>
        <p className="mb-4">{offer.advice}</p>
        <Link to={closeTo} preventScrollReset autoFocus data-autofocus className="button">
          {t(messages.understood)}
        </Link>
      </Dialog>
    );
  return (
    <ConfirmDialog
      title={title}
      intent="askDeep"
      hidden={{ id: documentId }}
      action={t(messages.send)}
      closeTo={closeTo}
    >
      <p className="font-medium">{t(modelWords.destination, offer.model)}</p>
      <p>{t(messages.whatItDoes)}</p>
      <p>{t(messages.cost)}</p>
      <QuotaCount count={offer.remainNumber} className="block text-slate-600" />
    </ConfirmDialog>
  );
}
