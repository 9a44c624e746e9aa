/** The limits on a tender's figures that an institution has tightened, for itself and all beneath it. */
import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { LIMIT_RANGES, LOCAL_LIMITS, type LocalLimits, strictestOf } from "#contract/common/tender.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { LimitsInForce, tenderEndpoints } from "#contract/review/documents/tender-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { tenderLimits } from "#schema/review/tenders.ts";

type Edit = z.output<typeof tenderEndpoints.setLimits.input>;

export async function limitsInForce(db: Database, institutionId: string): Promise<LimitsInForce> {
  const rows = await db
    .select({ setBy: tenderLimits.institutionId, limits: tenderLimits.limits, version: tenderLimits.version })
    .from(tenderLimits)
    .innerJoin(institutions, sql`${tenderLimits.institutionId} = any(${institutions.lineage})`)
    .where(eq(institutions.id, institutionId));
  const own = rows.find(({ setBy }) => setBy === institutionId);
  const above = rows.filter((row) => row !== own).map(({ limits }) => limits);
  return { own: own?.limits ?? {}, inherited: strictestAmong(above), version: own?.version ?? 0 };
}

export async function limitsBinding(db: Database, institutionId: string): Promise<LocalLimits> {
  const { own, inherited } = await limitsInForce(db, institutionId);
  return strictestAmong([own, inherited]);
}

function strictestAmong(sets: readonly LocalLimits[]): LocalLimits {
  const tightened = LOCAL_LIMITS.filter((limit) => sets.some((set) => set[limit] !== undefined));
  return Object.fromEntries(tightened.map((limit) => [limit, strictestOf(limit, ...sets)]));
}

export function setLimits(context: Context, { version, overwrite, ...limits }: Edit): Promise<void> {
  const { db, caller } = context;
  const { institutionId } = caller;
  return db.transaction(async () => {
    await db.lock("tender limits");
    const saved = await limitsInForce(db, institutionId);
    if (version !== saved.version && !overwrite) throw Refusal.ofField("overwrite", notice("administration.changed"));
    for (const limit of LOCAL_LIMITS) {
      const value = limits[limit];
      const bounds = [strictestOf(limit, saved.inherited), LIMIT_RANGES[limit].strictest];
      const [least, most] = [Math.min(...bounds), Math.max(...bounds)];
      if (value !== undefined && (value < least || value > most))
        throw Refusal.ofField(limit, notice("tender.limitOutOfRange", { least, most }));
    }
    const set = { limits, version: saved.version + 1 };
    await db
      .insert(tenderLimits)
      .values({ institutionId, ...set })
      .onConflictDoUpdate({ target: tenderLimits.institutionId, set });
    await audit(context, "administration", notice("audit.tenderLimitsSet"));
  });
}
