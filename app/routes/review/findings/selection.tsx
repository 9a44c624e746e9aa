/** Deciding the findings that are ticked. The ticks stand on the cards, outside the form that sends them. */
import { type ReactElement, useEffect, useState } from "react";
import { useShell } from "#app/components/shell.ts";
import { useT } from "#app/components/words.ts";
import { fieldId } from "#app/forms/form-state.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";
import { DecisionButtons } from "./decision-buttons.tsx";
import { messages } from "./messages.ts";

const FORM = "selection";

export function Tick({ finding: { id, version, number } }: { finding: Card }): ReactElement {
  const t = useT();
  const sent = [useRejection(FORM)?.values.findings ?? []].flat();
  return (
    <input
      key={version}
      type="checkbox"
      form={FORM}
      name="findings[]"
      value={`${id}:${version}`}
      defaultChecked={sent.some((tick) => tick.startsWith(id))}
      aria-label={t(messages.tick, { number })}
      className="tick print:hidden"
    />
  );
}

type Props = { documentId: string /** A decision changes it, which empties the form. */; occasion: string };

export function SelectionForm({ documentId, occasion }: Props): ReactElement {
  const t = useT();
  const { scripts } = useShell();
  // Where scripts can tell, the form stays out of the way until something is ticked.
  const sticks = useIsAnyTicked() || scripts !== "sent";
  const label = fieldId(FORM, "findings");
  return (
    <PostForm
      key={occasion}
      intent="decideSelection"
      id={FORM}
      elementId={FORM}
      hidden={{ id: documentId }}
      className={`card px-4 py-2 text-sm print:hidden ${sticks ? "sticky bottom-0 max-h-[70vh] overflow-y-auto border-slate-400 shadow-md" : ""}`}
    >
      <span id={label} tabIndex={-1} className="float-left mr-3 py-1 font-medium">
        {t(messages.ticked)}
      </span>
      <DecisionButtons
        confirm={t(messages.confirmTicked)}
        undo={t(messages.undoTicked)}
        reject={t(messages.rejectTicked)}
        rejectNow={t(messages.rejectTickedNow)}
        about={label}
      />
    </PostForm>
  );
}

function useIsAnyTicked(): boolean {
  const [isAnyTicked, setAnyTicked] = useState(false);
  // After every render too, since a decision or a new page replaces the ticks.
  useEffect(() => {
    const look = (): void => setAnyTicked(document.querySelector(`[form=${FORM}]:checked`) !== null);
    look();
    document.addEventListener("change", look);
    return () => document.removeEventListener("change", look);
  });
  return isAnyTicked;
}
