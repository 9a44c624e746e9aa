import type { Column } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { rosterWords } from "#contract/values/learning.ts";
import { catalogue } from "#contract/values/wording.ts";
import { Achievement, Deadline, type Standing, StateBadge } from "./standing.tsx";

const messages = catalogue({ progress: { zh: "进度或成绩", en: "Progress or score" } });

/** For a table of one user's studies, and for one of many users in a single study. */
export function useProgressColumns<Row extends Standing>(): Column<Row>[] {
  const say = useSay();
  const className = "whitespace-nowrap";
  return [
    { heading: say(rosterWords.state), cell: (row) => <StateBadge {...row} /> },
    {
      heading: say(messages.progress),
      className,
      cell: (row) => (row.kind === "exam" && row.bestScore === null ? "—" : <Achievement {...row} />),
    },
    { heading: say(rosterWords.dueOn), cell: (row) => (row.dueOn ? <Deadline {...row} /> : "—") },
    { heading: say(rosterWords.doneAt), className, cell: ({ doneAt }) => (doneAt ? minuteOf(doneAt) : "—") },
  ];
}
