import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Formula } from "#app/components/fairness-index/formula.tsx";
import { RankingTable, useRankingTitle } from "#app/components/fairness-index/ranking-table.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { FINDING_RISKS, riskNames } from "#contract/common/findings.ts";
import type { Ranking } from "#contract/reporting/fairness-index/endpoints.ts";
import {
  DEFAULT_WEIGHTS,
  INDEX_PARTS,
  indexPartNames,
  type Weights,
} from "#contract/reporting/fairness-index/values.ts";
import { messages } from "./messages.ts";

/** `ranking` is this year's, which shows what the saved weights do. */
export type SavedWeights = { weights: Weights; version: number; ranking: Ranking };

const NAMES = { ...indexPartNames, ...riskNames };

export function WeightsForm({ weights, version, ranking }: SavedWeights): ReactElement {
  const t = useT();
  const rankingTitle = useRankingTitle(ranking);
  const group = (legend: string, names: readonly (keyof Weights)[]): ReactElement => (
    <fieldset>
      <legend className="mb-2 font-bold">{legend}</legend>
      <div className="grid max-w-2xl grid-cols-2 gap-4 sm:grid-cols-4">
        {names.map((name) => (
          <TextField
            key={name}
            name={name}
            label={t(NAMES[name])}
            hint={t(messages.byDefault, { weight: DEFAULT_WEIGHTS[name] })}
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
      <Card title={t(messages.weights)} lead={t(messages.weightsLead)}>
        <PostForm intent="weights" className="space-y-4">
          <SeenVersion version={version} />
          {group(t(messages.partWeights), INDEX_PARTS)}
          {group(t(messages.riskWeights), FINDING_RISKS)}
          <button type="submit" className="button button-primary">
            {t(common.save)}
          </button>
        </PostForm>
      </Card>
      <Card title={rankingTitle} lead={t(messages.effect, ranking.period)}>
        <RankingTable rows={ranking.rows} showsParts />
      </Card>
      <Formula weights={weights} />
    </>
  );
}
