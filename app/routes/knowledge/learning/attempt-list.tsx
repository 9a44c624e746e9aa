import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { AttemptSummary } from "#contract/knowledge/learning/endpoints.ts";
import { attemptLink, rosterWords } from "#contract/knowledge/learning/values.ts";
import { StateBadge } from "./progress.tsx";
import { words } from "./words.ts";

const messages = catalogue({
  attempts: { zh: "考试成绩", en: "Attempts" },
  caption: { zh: "历次考试", en: "Each attempt" },
  attempt: { zh: "考试", en: "Attempt" },
  numbered: { zh: "{title}（第 {number} 次）", en: "{title}, attempt {number}" },
  score: { zh: "得分", en: "Score" },
  correct: { zh: "答对题数", en: "Right answers" },
  startedAt: { zh: "开始时间", en: "Started" },
});

export type AttemptPage = { records: AttemptSummary[]; total: number; pageNum: number };

export function AttemptBadge({ result }: AttemptSummary): ReactElement {
  return <StateBadge kind="exam" state={result ? (result.hasPassed ? "done" : "failed") : "underWay"} />;
}

export function AttemptList({ records, total, pageNum }: AttemptPage): ReactElement | null {
  const t = useT();
  if (total === 0) return null;
  return (
    <ListSection id="attempts" title={t(messages.attempts)}>
      <Table
        caption={t(messages.caption)}
        rows={records}
        columns={[
          {
            heading: t(messages.attempt),
            className: "min-w-40",
            cell: ({ id, title, number }) => (
              <Link to={attemptLink(id)} className="link">
                {t(messages.numbered, { title, number })}
              </Link>
            ),
          },
          { heading: t(rosterWords.state), cell: (attempt) => <AttemptBadge {...attempt} /> },
          { heading: t(messages.score), cell: ({ result }) => result?.score ?? "—" },
          { heading: t(words.passMark), cell: ({ passMark }) => passMark },
          {
            heading: t(messages.correct),
            cell: (row) => (row.result ? `${row.result.correct} / ${row.total}` : "—"),
          },
          { heading: t(messages.startedAt), className: "whitespace-nowrap", cell: (row) => minuteOf(row.startedAt) },
        ]}
      />
      <Paging list="attempts" total={total} pageNum={pageNum} />
    </ListSection>
  );
}
