import { type ReactElement, useContext } from "react";
import { useT } from "#app/components/words.ts";
import { TextArea } from "#app/forms/field.tsx";
import { FormContext } from "#app/forms/form-state.ts";
import { messages } from "./messages.ts";
import { STOCK_REASONS, stockReasons } from "./stock-reasons.ts";

type Props = {
  /** The buttons' words. One that has none is left out. */
  confirm: string | false;
  undo: string | false;
  reject: string | false;
  rejectNow: string;
  /** The id of what is being decided. */
  about: string;
};

/** The inside of a form that decides one finding, a problem or a selection. */
export function DecisionButtons({ confirm, undo, reject, rejectNow, about }: Props): ReactElement {
  const t = useT();
  const { values, errors } = useContext(FormContext);
  // If a colleague decided first, the field stays, so that the reason that was typed is not lost.
  const isRejecting = Boolean(values?.rejection || errors.rejection);
  const submit = { type: "submit", name: "decision", "aria-describedby": about } as const;
  return (
    <div className="flex flex-wrap items-start">
      {confirm && (
        <button {...submit} value="confirmed" data-confirm className="button button-small button-primary mr-3">
          {confirm}
        </button>
      )}
      {undo && (
        <button {...submit} value="suspected" className="button button-small mr-3">
          {undo}
        </button>
      )}
      {(reject || isRejecting) && (
        <details data-reject open={isRejecting} className="rejecting">
          <summary className="button button-small">{reject || t(messages.reject)}</summary>
          <TextArea name="rejection" label={t(messages.rejection)} rows={2} className="my-2" />
          <button {...submit} value="rejected" className="button button-small button-primary">
            {rejectNow}
          </button>
          <fieldset className="stock-reasons">
            <legend>{t(messages.stockReasons)}</legend>
            {STOCK_REASONS.map((key) => (
              <button key={key} type="submit" name="stock" value={key}>
                {t(stockReasons[key])}
              </button>
            ))}
          </fieldset>
        </details>
      )}
    </div>
  );
}
