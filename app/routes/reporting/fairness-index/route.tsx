import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Formula } from "#app/components/fairness-index/formula.tsx";
import { IndexFilters, useWayDown } from "#app/components/fairness-index/index-filters.tsx";
import { InputsTable } from "#app/components/fairness-index/inputs-table.tsx";
import { PublicIndexPage } from "#app/components/fairness-index/public-page.tsx";
import { RankingTable, useRankingTitle } from "#app/components/fairness-index/ranking-table.tsx";
import { ScoreCard } from "#app/components/fairness-index/score-card.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { titled, useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";
import { type PublicRanking, publicRanking } from "./ranking.server.ts";

export const meta = titled(indexWords.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<PublicRanking>> {
  return json(await publicRanking(await requestContext(args)));
}

export default function FairnessIndex(): ReactElement {
  const t = useT();
  const { ranking, ...choices } = useLoaderData<PublicRanking>();
  const { within, period, weights, whole, rows } = ranking;
  const wayDown = useWayDown(period);
  const rankingTitle = useRankingTitle(ranking);
  return (
    <PublicIndexPage title={t(indexWords.title)} lead={t(indexWords.unofficial)}>
      <IndexFilters path={within} period={period} {...choices} />
      {within.length > 0 && whole.inputs.reviewed + whole.inputs.checked > 0 && (
        <ScoreCard path={within} period={period} weights={weights} {...whole} />
      )}
      <Card title={rankingTitle}>
        <RankingTable rows={rows} linkTo={wayDown} showsParts />
      </Card>
      <InputsTable rows={rows} linkTo={wayDown} />
      <Formula weights={weights} />
    </PublicIndexPage>
  );
}
