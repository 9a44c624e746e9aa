import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { fairnessIndexEndpoints } from "#contract/reporting/fairness-index/endpoints.ts";
import { DEFAULT_WEIGHTS, INDEX_PARTS, type Weights } from "#contract/reporting/fairness-index/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { indexWeights } from "#schema/reporting/fairness-index.ts";

type Change = z.output<typeof fairnessIndexEndpoints.setWeights.input>;

export async function currentWeights(db: Database): Promise<{ weights: Weights; version: number }> {
  const [saved] = await db.select().from(indexWeights);
  return saved ?? { weights: DEFAULT_WEIGHTS, version: 0 };
}

export async function setWeights(context: Context, { version: seen, overwrite, ...weights }: Change): Promise<void> {
  const { db } = context;
  const total = INDEX_PARTS.reduce((sum, part) => sum + weights[part], 0);
  if (total !== 100) throw Refusal.ofField("compliance", notice("index.weightsTotal", { total }));
  if (weights.medium > weights.high) throw Refusal.ofField("medium", notice("index.riskOrder"));
  if (weights.low > weights.medium) throw Refusal.ofField("low", notice("index.riskOrder"));

  await db.transaction(async () => {
    await db.lock("index weights");
    const { version } = await currentWeights(db);
    if (version !== seen && !overwrite) throw Refusal.ofField("overwrite", notice("index.changed"));
    const set = { weights, version: version + 1 };
    await db.insert(indexWeights).values(set).onConflictDoUpdate({ target: indexWeights.isCurrent, set });
    await audit(context, "administration", notice("audit.indexWeightsSet", weights));
  });
}
