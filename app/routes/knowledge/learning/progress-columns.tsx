import type { Column } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import { rosterWords } from "#contract/knowledge/learning/values.ts";
import { Achievement, Deadline, type Progress, StateBadge } from "./progress.tsx";

const messages = catalogue({ progress: { zh: "进度或成绩", en: "Progress or score" } });

/** For a table of one user's studies, and for one of many users in a single study. */
export function useProgressColumns<Row extends Progress>(): Column<Row>[] {
  const t = useT();
  const className = "whitespace-nowrap";
  return [
    { heading: t(rosterWords.state), cell: (row) => <StateBadge {...row} /> },
    {
      heading: t(messages.progress),
      className,
      cell: (row) => (row.kind === "exam" && row.bestScore === null ? "—" : <Achievement {...row} />),
    },
    { heading: t(rosterWords.dueOn), cell: (row) => (row.dueOn ? <Deadline {...row} /> : "—") },
    { heading: t(rosterWords.doneAt), className, cell: ({ doneAt }) => (doneAt ? minuteOf(doneAt) : "—") },
  ];
}
