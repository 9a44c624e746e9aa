import { and, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { type Region, resolveRegion } from "#api/common/regions/index.ts";
import {
  createInstitution,
  getInstitution,
  type Institution,
  institutionChanged,
  isAtOrBeneath,
} from "#api/identity/accounts/index.ts";
import { pathOf } from "#contract/common/regions/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type {
  institutionEndpoints,
  ManagedInstitution,
} from "#contract/oversight/administration/institution-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { isStillReferenced } from "#platform/database/violations.ts";
import type { Context } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { departments, institutions, users } from "#schema/identity/accounts.ts";
import { auditIn } from "./oversight.ts";
import { administer, institutionToManage, refuseIfOvertaken } from "./scope.ts";

type Creation = z.output<typeof institutionEndpoints.create.input>;
type Edit = z.output<typeof institutionEndpoints.update.input>;

export async function listInstitutions({ db, caller }: Context): Promise<ManagedInstitution[]> {
  const rows = await db
    .select({
      institution: institutions,
      regionNames: regions.names,
      users: db.$count(users, eq(users.institutionId, institutions.id)),
      departments: db.$count(departments, eq(departments.institutionId, institutions.id)),
    })
    .from(institutions)
    .leftJoin(regions, eq(regions.code, institutions.regionCode))
    .where(isAtOrBeneath(institutions.id, caller.institutionId))
    .orderBy(institutions.level, institutions.regionCode, institutions.createdAt);

  const beneath = new Map<string | null, typeof rows>();
  for (const row of rows)
    beneath.set(row.institution.parentId, [...(beneath.get(row.institution.parentId) ?? []), row]);
  const inOrder = (level: typeof rows, depth: number): ManagedInstitution[] =>
    level.flatMap(({ institution, regionNames, ...counts }) => [
      { ...institution, ...counts, depth, region: regionNames && pathOf(regionNames) },
      ...inOrder(beneath.get(institution.id) ?? [], depth + 1),
    ]);
  return inOrder(
    rows.filter(({ institution }) => institution.id === caller.institutionId),
    0,
  );
}

export function addInstitution(context: Context, creation: Creation): Promise<string> {
  const { db } = context;
  const { parentId, name, level } = creation;
  return administer(context, async () => {
    const region = await placeUnder(db, await institutionToManage(context, parentId), creation);
    const { id } = await createInstitution(db, { parentId, name, level, regionCode: region.code });
    await auditIn(context, id, notice("audit.institutionCreated", { name }));
    return id;
  });
}

export function updateInstitution(context: Context, edit: Edit): Promise<void> {
  const { db } = context;
  const { id, name, level } = edit;
  return administer(context, async () => {
    const saved = await institutionToManage(context, id);
    refuseIfOvertaken(saved, edit);
    const region = saved.parentId
      ? await placeUnder(db, await getInstitution(db, saved.parentId), edit)
      : edit.region === undefined
        ? undefined
        : await resolveRegion(db, edit.region, "region");
    const moved = level !== saved.level ? "level" : (region?.code ?? null) !== saved.regionCode && "region";
    // These two decide where its figures are counted and ranked, and which regions its users may be given.
    if (moved && saved.parentId && saved.id === context.caller.institutionId)
      throw Refusal.ofField(moved, notice("institution.placeFromAbove"));
    await requireRoomForThoseBeneath(db, edit, region);
    await db
      .update(institutions)
      .set({ name, level, regionCode: region?.code ?? null, version: saved.version + 1 })
      .where(eq(institutions.id, id));
    if (moved) await institutionChanged.publish(context, { id });
    const change = { before: saved.name, name, level, region: region?.names.join("/") ?? "—" };
    await auditIn(context, id, notice("audit.institutionChanged", change));
  });
}

/** Its last account goes with it, since a last administrator cannot be removed in any other way. */
export function removeInstitution(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  const inUse = new Refusal(notice("institution.inUse"));
  return administer(context, async () => {
    const { name, parentId } = await institutionToManage(context, id);
    if (id === caller.institutionId || !parentId) throw new Refusal(notice("institution.notOwn"));
    if ((await db.$count(users, eq(users.institutionId, id))) > 1) throw inUse;
    const [last] = await db.delete(users).where(eq(users.institutionId, id)).returning();
    if (last?.power) throw new Refusal(notice("user.operatorOnly"));
    await db.delete(institutions).where(eq(institutions.id, id));
    await institutionChanged.publish(context, { id });
    if (last) await auditIn(context, parentId, notice("audit.userRemoved", { name: last.userName }));
    await auditIn(context, parentId, notice("audit.institutionRemoved", { name }));
  }).catch((error: unknown) => {
    throw isStillReferenced(error) ? inUse : error;
  });
}

/** Counts roll up by region as well as by institution, so the two trees must agree. */
export function requireWithin({ name, regionCode }: Institution, region: Region, field: string): void {
  if (regionCode && !region.lineage.includes(regionCode))
    throw Refusal.ofField(field, notice("institution.regionOutside", { region: region.names.join("/"), name }));
}

/** Checks that the institution fits beneath `parent`, and gives its region. */
async function placeUnder(db: Database, parent: Institution, fields: Creation | Edit): Promise<Region> {
  const namesakes = and(
    eq(institutions.parentId, parent.id),
    eq(institutions.name, fields.name),
    "id" in fields ? ne(institutions.id, fields.id) : undefined,
  );
  if ((await db.$count(institutions, namesakes)) > 0) throw Refusal.ofField("name", notice("institution.nameTaken"));
  if (fields.level < parent.level)
    throw Refusal.ofField("level", notice("institution.levelAbove", { name: parent.name }));
  if (!fields.region) throw Refusal.ofField("region", notice("region.missing"));
  const region = await resolveRegion(db, fields.region, "region", parent.regionCode);
  requireWithin(parent, region, "region");
  return region;
}

async function requireRoomForThoseBeneath(db: Database, edit: Edit, region: Region | undefined): Promise<void> {
  const beneath = await db
    .select({ name: institutions.name, level: institutions.level, within: regions.lineage })
    .from(institutions)
    .leftJoin(regions, eq(regions.code, institutions.regionCode))
    .where(eq(institutions.parentId, edit.id));
  for (const { name, level, within } of beneath) {
    if (level < edit.level) throw Refusal.ofField("level", notice("institution.levelBelow", { name }));
    if (region && within && !within.includes(region.code))
      throw Refusal.ofField("region", notice("institution.regionLeavesOut", { name }));
  }
}
