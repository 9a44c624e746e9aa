import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Deadline } from "#contract/common/working-days/endpoints.ts";
import { type Labelled, TextField } from "./field.tsx";

export const deadlineWords = catalogue({
  counted: { zh: "已按 {days} 个工作日填写。", en: "Filled in as {days} working days. " },
  unknownYear: {
    zh: "{year} 年的节假日安排尚未录入，遇节假日请顺延。",
    en: "The holidays of {year} have not been entered, so move it for any. ",
  },
});

type Props = Labelled & { deadline: Deadline; workingDays: number; autoFocus?: boolean };

/** A day that is filled in as so many working days from today, and says when holidays could not be counted. */
export function DeadlineField({ deadline, workingDays, hint, ...field }: Props): ReactElement {
  const t = useT();
  const { day, unknownYear: year } = deadline;
  const notes = [t(deadlineWords.counted, { days: workingDays }), year && t(deadlineWords.unknownYear, { year }), hint];
  return <TextField {...field} type="date" defaultValue={day} hint={notes.filter(Boolean).join("")} />;
}
