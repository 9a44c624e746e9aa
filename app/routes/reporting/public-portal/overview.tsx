import type { ReactElement } from "react";
import { addressWith, useAddress } from "#app/components/address.ts";
import { RankingTable } from "#app/components/fairness-index/ranking-table.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { Headlines } from "#app/components/headlines.tsx";
import { publicWords } from "#app/components/public-navigation.tsx";
import { useT } from "#app/components/words.ts";
import { Block } from "./block.tsx";
import type { Blocks } from "./blocks.server.ts";
import { Counts } from "./counts.tsx";
import { ActivityList, Reports } from "./lists.tsx";
import { messages } from "./messages.ts";
import { WordCloud } from "./word-cloud.tsx";

const WIDE = "md:col-span-3";
const NARROW = "md:col-span-2";

/** A new installation gets one sentence, rather than six empty cards. */
export function Overview({ counts, errors, news, reports, ranking, activity, terms }: Blocks): ReactElement {
  const t = useT();
  const address = useAddress();
  const inRegion = (pathname: string): string =>
    addressWith({ pathname, search: "" }, { region: counts?.region ?? undefined });
  return (
    <div className="mx-auto grid max-w-6xl grid-cols-1 gap-4 px-4 md:grid-cols-5">
      <Counts counts={counts} errors={errors} />
      {(news?.length !== 0 || reports?.length !== 0) && (
        <>
          <Block title={t(publicWords.news)} more="/portal/news" data={news} className={WIDE}>
            {(items) => <Headlines items={items} excerpts={2} />}
          </Block>
          <Block title={t(publicWords.reports)} more={inRegion("/pdf")} data={reports} className={NARROW}>
            {(items) => <Reports reports={items} />}
          </Block>
        </>
      )}
      {counts?.total.reviewed !== 0 && (
        <>
          <Block
            title={ranking ? t(messages.rankingOf, { year: ranking.period.year }) : t(indexWords.ranking)}
            lead={t(indexWords.unofficial)}
            more={inRegion("/fairnessIndex")}
            data={ranking}
            className={WIDE}
          >
            {({ rows }) => <RankingTable rows={rows} linkTo={({ code }) => address({ region: code }, "counts")} />}
          </Block>
          <Block title={t(messages.activity)} data={activity} className={NARROW}>
            {(items) => <ActivityList activity={items} />}
          </Block>
          <Block title={t(messages.terms)} lead={t(messages.termsLead)} data={terms} className="md:col-span-5">
            {(items) => <WordCloud terms={items} />}
          </Block>
        </>
      )}
    </div>
  );
}
