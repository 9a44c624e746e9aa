import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Formula } from "#app/components/fairness-index/formula.tsx";
import { RankingTable, useRankingTitle } from "#app/components/fairness-index/ranking-table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { Ranking } from "#contract/endpoints/fairness-index.ts";
import { DEFAULT_WEIGHTS, INDEX_PARTS, indexPartNames, type Weights } from "#contract/values/fairness-index.ts";
import { FINDING_RISKS, riskNames } from "#contract/values/review.ts";
import { messages } from "./messages.ts";

/** `ranking` is this year's, which shows what the saved weights do. */
export type SavedWeights = { weights: Weights; version: number; ranking: Ranking };

const NAMES = { ...indexPartNames, ...riskNames };

export function WeightsForm({ weights, version, ranking }: SavedWeights): ReactElement {
  const say = useSay();
  const rankingTitle = useRankingTitle(ranking);
  const group = (legend: string, names: readonly (keyof Weights)[]): ReactElement => (
    <fieldset>
      <legend className="mb-2 font-bold">{legend}</legend>
      <div className="grid max-w-2xl grid-cols-2 gap-4 sm:grid-cols-4">
        {names.map((name) => (
          <TextField
            key={name}
            name={name}
            label={say(NAMES[name])}
            hint={say(messages.byDefault, { weight: DEFAULT_WEIGHTS[name] })}
            defaultValue={weights[name]}
            inputMode="numeric"
            autoComplete="off"
          />
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      <Card title={say(messages.weights)} lead={say(messages.weightsLead)}>
        <PostForm intent="weights" className="space-y-4">
          <SeenVersion version={version} />
          {group(say(messages.partWeights), INDEX_PARTS)}
          {group(say(messages.riskWeights), FINDING_RISKS)}
          <button type="submit" className="button button-primary">
            {say(common.save)}
          </button>
        </PostForm>
      </Card>
      <Card title={rankingTitle} lead={say(messages.effect, ranking.period)}>
        <RankingTable rows={ranking.rows} showsParts />
      </Card>
      <Formula weights={weights} />
    </>
  );
}
