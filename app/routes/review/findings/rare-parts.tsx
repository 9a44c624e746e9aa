/** The parts of the findings screen that most visits do not see, whose code is fetched when they show. */
import type { ReactElement, ReactNode } from "react";
import { IN_DIALOG, onDemand } from "#app/islands/on-demand.ts";
import type { Card } from "#contract/review/documents/finding-endpoints.ts";
import type { Reading, View } from "./view.ts";

const useDialogs = onDemand(IN_DIALOG, () => import("./dialogs.tsx"));
const useDeepAnalysis = onDemand("#reading", () => import("./deep-analysis.tsx"));
const useLibrary = onDemand("[data-library]", () => import("./finding-library.tsx"));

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

export function LibraryNotes(props: { record: View["record"]; finding: Card }): ReactElement {
  const Notes = useLibrary()?.default.FindingLibrary;
  return <div data-library>{Notes && <Notes {...props} />}</div>;
}

export function SetAside(props: { record: View["record"]; count: number; children: ReactNode }): ReactElement {
  const Group = useLibrary()?.default.SetAsideGroup;
  return <div data-library>{Group && <Group {...props} />}</div>;
}
