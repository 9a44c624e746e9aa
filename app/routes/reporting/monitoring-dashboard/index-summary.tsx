import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { countLinkOf, standingLink } from "#app/components/fairness-index/count-link.ts";
import { RankingTable, useRankingTitle } from "#app/components/fairness-index/ranking-table.tsx";
import { StandingCard } from "#app/components/fairness-index/standing-card.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { useT } from "#app/components/words.ts";
import type { RankingChanges, RegionIndex, RegionRank } from "#contract/reporting/fairness-index/endpoints.ts";
import { messages } from "./messages.ts";

export type IndexSummary = { own: RegionIndex; rank: RegionRank; changes: RankingChanges; hasReports: boolean };

/** Left out until an institution has a region, as on a new installation. */
export function IndexSection({ own, rank, changes, hasReports }: IndexSummary): ReactElement | null {
  const t = useT();
  const rankingTitle = useRankingTitle(changes);
  if (own.path.length === 0 && own.inputs.units === 0) return null;
  const countLink = hasReports ? countLinkOf(own) : undefined;
  return (
    <>
      <StandingCard index={own} rank={rank} countLink={countLink} />
      <Card title={rankingTitle} lead={t(indexWords.unofficial)}>
        <RankingTable rows={changes.rows} countLink={countLink} />
        {hasReports && (
          <Link to={standingLink(own)} className="link mt-3 inline-block text-sm print:hidden">
            {t(messages.indexReports)}
          </Link>
        )}
      </Card>
    </>
  );
}
