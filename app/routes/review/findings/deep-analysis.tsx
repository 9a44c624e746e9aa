import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { modelWords } from "#app/components/model-words.ts";
import { reviewWords } from "#app/components/review-names.ts";
import { useScripts } from "#app/components/use-scripts.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { useLiveReading } from "#app/islands/live-reading.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { isUnderWay } from "#contract/review/deep-analysis/values.ts";
import { deepMessages as messages } from "./deep-messages.ts";
import type { Reading, View } from "./view.ts";

type Props = { record: View["record"]; reading: Reading };

/** How the document's deep analysis stands, above its findings. */
export default function DeepAnalysisState({ record, reading }: Props): ReactElement {
  return (
    <Callout tone="note">
      {isUnderWay(reading.state) ? <UnderWay {...{ record, reading }} /> : <Ended {...{ record, reading }} />}
    </Callout>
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
