/** The news as the root administrator writes it. */
import { desc, eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { rowsToSkip } from "#platform/database/lists.ts";
import { type Binding, type Context, handle } from "#platform/http/binding.ts";
import { news } from "#schema/common/news.ts";

type Item = typeof news.$inferSelect;
type Deed = "saved" | "published" | "withdrawn" | "removed";

export const editingHandlers: Binding[] = [
  handle(api.news.list, async (paging, { db }) => {
    const items = await db
      .select()
      .from(news)
      .orderBy(desc(news.createdAt), news.id)
      .limit(paging.pageSize)
      .offset(rowsToSkip(paging));
    return { total: await db.$count(news), records: items.map(forTheWire) };
  }),

  handle(api.news.get, async ({ id }, { db }) => forTheWire(await holdItem(db, id))),

  handle(api.news.create, async (text, context) => {
    const item = only(await context.db.insert(news).values(text).returning());
    await record(context, "saved", item);
    return item;
  }),

  handle(api.news.edit, ({ id, title, body, version, overwrite }, context) =>
    change(context, id, "saved", (item) => {
      if (item.version !== version && !overwrite) throw Refusal.ofField("overwrite", notice("news.changed"));
      return { title, body, version: item.version + 1 };
    }),
  ),

  handle(api.news.publish, ({ id }, context) =>
    change(context, id, "published", ({ state, publishedAt }) =>
      state === "published" ? undefined : { state: "published", publishedAt: publishedAt ?? new Date() },
    ),
  ),

  handle(api.news.withdraw, ({ id }, context) =>
    change(context, id, "withdrawn", ({ state }) => (state === "published" ? { state: "withdrawn" } : undefined)),
  ),

  handle(api.news.remove, ({ id }, context) =>
    context.db.transaction(async () => {
      const item = await holdItem(context.db, id);
      if (item.state === "published") throw new Refusal(notice("news.isPublished"));
      await context.db.delete(news).where(eq(news.id, id));
      await record(context, "removed", item);
    }),
  ),
];

/** `changesTo` gives nothing where the item is already as it was asked to be. */
function change(
  context: Context,
  id: string,
  deed: Deed,
  changesTo: (item: Item) => Partial<Item> | undefined,
): Promise<void> {
  const { db } = context;
  return db.transaction(async () => {
    const changes = changesTo(await holdItem(db, id));
    if (!changes) return;
    await record(context, deed, only(await db.update(news).set(changes).where(eq(news.id, id)).returning()));
  });
}

async function holdItem(db: Database, id: string): Promise<Item> {
  const [item] = await db.select().from(news).where(eq(news.id, id)).for("update");
  if (!item) throw new Refusal(notice("record.notFound"));
  return item;
}

function record(context: Context, deed: Deed, { title }: Item): Promise<void> {
  return audit(context, "administration", notice(`audit.news.${deed}`, { title }));
}

function forTheWire(item: Item): Omit<Item, "publishedAt"> & { publishedAt: string | null } {
  return { ...item, publishedAt: item.publishedAt?.toISOString() ?? null };
}
