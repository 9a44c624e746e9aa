import { randomUUID } from "node:crypto";
import { and, eq, type SQL } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { pictureType } from "#contract/common/files/pictures.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Binding, handle, handlePublic } from "#platform/http/binding.ts";
import { dictionaryEntries as entries } from "#schema/common/site-settings.ts";

const LONGEST_NAME = 60;

const isEntry = (codeType: string, code: string): SQL | undefined =>
  and(eq(entries.codeType, codeType), eq(entries.code, code));

export const dictionaryHandlers: Binding[] = [
  handlePublic(
    api.site.entry,
    async ({ codeType, code }, { db }) => (await db.select().from(entries).where(isEntry(codeType, code)))[0] ?? null,
  ),

  handlePublic(api.site.entries, ({ codeType }, { db }) =>
    db.select().from(entries).where(eq(entries.codeType, codeType)).orderBy(entries.createdAt),
  ),

  handle(api.site.saveEntry, async ({ codeType, code = randomUUID().slice(0, 8), ...names }, context) => {
    if (codeType === "CUSTOMER_SERVICE" && code !== "telephone") checkPicture(names.name);
    else if (names.name.length > LONGEST_NAME)
      throw Refusal.ofField("name", notice("form.tooLong", { most: LONGEST_NAME }));
    await context.db
      .insert(entries)
      .values({ codeType, code, ...names })
      .onConflictDoUpdate({ target: [entries.codeType, entries.code], set: names });
    await audit(context, "administration", notice("audit.dictionaryChanged", { codeType }));
  }),

  handle(api.site.removeEntry, async ({ codeType, code }, context) => {
    await context.db.delete(entries).where(isEntry(codeType, code));
    await audit(context, "administration", notice("audit.dictionaryChanged", { codeType }));
  }),
];

function checkPicture(dataUrl: string): void {
  const [, type, content = ""] = /^data:([a-z/]+);base64,([\w+/=]+)$/.exec(dataUrl) ?? [];
  if (!type || type !== pictureType(Buffer.from(content, "base64")))
    throw Refusal.ofField("picture", notice("picture.unsupported"));
}
