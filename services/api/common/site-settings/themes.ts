import { eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { DEFAULT_THEME, type Theme } from "#contract/common/site-settings/values.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import { themes } from "#schema/common/site-settings.ts";

function allThemes(db: Database): Promise<Theme[]> {
  return db.select().from(themes).orderBy(themes.host);
}

export const themeHandlers: Binding[] = [
  handlePublic(api.site.theme, async ({ domain }, { db, client, settings }) => ({
    ...themeFor(domain ?? client.host, await allThemes(db)),
    isSampleData: settings.SAMPLE_DATA,
  })),

  handle(api.site.listThemes, (_, { db }) => allThemes(db)),

  handle(api.site.addTheme, async (theme, context) => {
    const added = await context.db.insert(themes).values(theme).onConflictDoNothing().returning();
    if (added.length === 0) throw Refusal.ofField("host", notice("theme.hostTaken"));
    await audit(context, "administration", notice("audit.themeSaved", { title: theme.titleZh }));
  }),

  handle(api.site.updateTheme, async ({ presetKind = null, ...theme }, context) => {
    const updated = await context.db
      .update(themes)
      .set({ ...theme, presetKind })
      .where(eq(themes.host, theme.host))
      .returning();
    if (updated.length === 0) throw new Refusal(notice("record.notFound"));
    await audit(context, "administration", notice("audit.themeSaved", { title: theme.titleZh }));
  }),

  handle(api.site.removeTheme, async ({ host }, context) => {
    await context.db.delete(themes).where(eq(themes.host, host));
    await audit(context, "administration", notice("audit.themeRemoved", { host }));
  }),
];

/** The theme whose `host` is the longest beginning of this one. The empty one begins every host. */
function themeFor(host: string, all: readonly Theme[]): Theme {
  const fitting = all.filter((theme) => host.toLowerCase().startsWith(theme.host));
  return fitting.toSorted((a, b) => b.host.length - a.host.length)[0] ?? DEFAULT_THEME;
}
