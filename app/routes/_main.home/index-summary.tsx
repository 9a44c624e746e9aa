import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { RankingTable, useRankingTitle } from "#app/components/fairness-index/ranking-table.tsx";
import { StandingCard } from "#app/components/fairness-index/standing-card.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { useSay } from "#app/components/words.ts";
import type { RankingChanges, RegionIndex, RegionRank } from "#contract/endpoints/fairness-index.ts";
import { messages } from "./messages.ts";
import { addressOf } from "./names.ts";

export type IndexSummary = { own: RegionIndex; rank: RegionRank; changes: RankingChanges; hasReports: boolean };

export function IndexSection({ own, rank, changes, hasReports }: IndexSummary): ReactElement {
  const say = useSay();
  const { year, quarter } = own.period;
  const region = own.path[own.path.length - 1]?.code;
  return (
    <section aria-label={say(indexWords.title)}>
      <StandingCard index={own} rank={rank} />
      <Card title={`${say(indexWords.title)} · ${useRankingTitle(changes)}`} lead={say(indexWords.unofficial)}>
        <RankingTable rows={changes.rows} />
        {hasReports && (
          <Link
            to={addressOf("/idxReports", { region, year, quarter: quarter ?? undefined })}
            className="link mt-3 inline-block text-sm print:hidden"
          >
            {say(messages.indexReports)}
          </Link>
        )}
      </Card>
    </section>
  );
}
