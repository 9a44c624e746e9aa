/** The parts of the findings screen that most visits do not see, whose code is fetched when they show. */
import type { ReactElement } from "react";
import { IN_DIALOG, onDemand } from "#app/islands/on-demand.ts";
import type { Reading, View } from "./view.ts";

const useDialogs = onDemand(IN_DIALOG, () => import("./dialogs.tsx"));
const useDeepAnalysis = onDemand("#reading", () => import("./deep-analysis.tsx"));

export function OpenDialog(props: { dialog: string; view: View }): ReactElement | null {
  const Dialogs = useDialogs()?.default;
  return Dialogs ? <Dialogs {...props} /> : null;
}

export function ReadingState(props: { record: View["record"]; reading: Reading }): ReactElement {
  const State = useDeepAnalysis()?.default;
  return (
    <div id="reading" tabIndex={-1} className="mb-3 text-sm">
      {State && <State {...props} />}
    </div>
  );
}
