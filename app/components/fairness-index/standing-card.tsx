import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { periodWording } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { RegionIndex, RegionRank } from "#contract/reporting/fairness-index/endpoints.ts";
import { periodBefore, signed } from "#contract/reporting/fairness-index/values.ts";
import type { CountLink } from "./count-link.ts";
import { ScoreCard } from "./score-card.tsx";

const messages = catalogue({
  change: { zh: "较{before} {change}", en: "{change} on {before}" },
  place: { zh: "在 {ranked} 个参加排名的地区中列第 {rank} 位", en: "Rank {rank} of {ranked} ranked regions" },
});

type Props = { index: RegionIndex; rank: RegionRank; countLink?: CountLink };

/** A region's score, with how it has moved and where it stands among its neighbours. */
export function StandingCard({ index, rank: { rank, ranked }, countLink }: Props): ReactElement {
  const t = useT();
  const { score, previousScore, period } = index;
  return (
    <ScoreCard {...index} countLink={countLink}>
      {score !== null && previousScore !== null && (
        <p>
          {t(messages.change, {
            before: t(periodWording(periodBefore(period))),
            change: signed(score - previousScore),
          })}
        </p>
      )}
      {rank !== null && ranked > 1 && <p>{t(messages.place, { rank, ranked })}</p>}
    </ScoreCard>
  );
}
