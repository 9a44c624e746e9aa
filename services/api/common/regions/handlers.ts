import { randomUUID } from "node:crypto";
import { and, arrayContains, eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import type { RegionNode } from "#contract/common/regions/endpoints.ts";
import { pathOf } from "#contract/common/regions/values.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { isStillReferenced } from "#platform/database/violations.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { hasLevelBeneath, type Region, resolveRegion } from "./lookup.ts";

export const handlers: Binding[] = [
  handlePublic(api.regions.tree, async ({ parent, depth }, { db }) => {
    const beneath = await db
      .select()
      .from(regions)
      .where(parent ? arrayContains(regions.lineage, [parent]) : undefined)
      .orderBy(regions.code);
    const children = new Map<string | null, Region[]>();
    for (const region of beneath) children.set(region.parentCode, [...(children.get(region.parentCode) ?? []), region]);
    const nodesUnder = (code: string | null, levels: number): RegionNode[] =>
      (levels > 0 ? (children.get(code) ?? []) : []).map((region) => ({
        ...region,
        childSize: children.get(region.code)?.length ?? 0,
        child: nodesUnder(region.code, levels - 1),
      }));
    return nodesUnder(parent ?? null, depth);
  }),

  handle(api.regions.listCustom, async (_, { db }) => {
    const custom = await db.select().from(regions).where(eq(regions.isCustom, true)).orderBy(regions.code);
    return custom.map(({ code, names }) => ({ code, ...pathOf(names) }));
  }),

  handle(api.regions.add, ({ parent: parentText, name }, context) => {
    const { db } = context;
    return db.transaction(async () => {
      await db.lock("regions");
      const parent = await resolveRegion(db, parentText, "parent");
      if (!hasLevelBeneath(parent)) throw Refusal.ofField("parent", notice("region.tooDeep"));
      const isTaken = (await db.$count(regions, and(eq(regions.parentCode, parent.code), eq(regions.name, name)))) > 0;
      if (isTaken) throw Refusal.ofField("name", notice("region.nameTaken"));
      // After its national neighbours in order, and never a national code.
      const code = `${parent.code.slice(0, 4)}z${randomUUID().slice(0, 8)}`;
      const names = [...parent.names, name];
      await db
        .insert(regions)
        .values({ code, name, names, parentCode: parent.code, lineage: [...parent.lineage, code], isCustom: true });
      await audit(context, "administration", notice("audit.regionAdded", { name: names.join("/") }));
    });
  }),

  handle(api.regions.remove, async ({ code }, context) => {
    const [removed] = await context.db
      .delete(regions)
      .where(and(eq(regions.code, code), eq(regions.isCustom, true)))
      .returning()
      .catch((error: unknown) => {
        throw isStillReferenced(error) ? new Refusal(notice("region.inUse")) : error;
      });
    if (!removed) throw new Refusal(notice("record.notFound"));
    await audit(context, "administration", notice("audit.regionRemoved", { name: removed.names.join("/") }));
  }),
];
