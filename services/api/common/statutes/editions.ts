/** What the root administrator does to a statute. */
import { and, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { releaseFile, sweepFiles } from "#api/common/files/index.ts";
import type { statuteEndpoints } from "#contract/common/statutes/endpoints.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { statutes } from "#schema/common/statutes.ts";
import { findStatute } from "./queries.ts";

type Change = z.output<typeof statuteEndpoints.setState.input>;

/** Call it in a transaction. */
export async function makeCurrent(db: Database, { id, titleKey }: { id: string; titleKey: string }): Promise<void> {
  await db.lock(`statute ${titleKey}`);
  await db
    .update(statutes)
    .set({ state: "superseded" })
    .where(and(eq(statutes.titleKey, titleKey), eq(statutes.state, "current"), ne(statutes.id, id)));
  await db.update(statutes).set({ state: "current" }).where(eq(statutes.id, id));
}

export function setState(context: Context, { id, state }: Change): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const statute = await findStatute(db, caller, id);
    if (statute.state === "reading" || statute.state === "failed") throw new Refusal(notice("statute.notRead"));
    if (state === "current") await makeCurrent(db, statute);
    else await db.update(statutes).set({ state }).where(eq(statutes.id, id));
    await audit(context, "administration", notice(`audit.statute.${state}`, { title: statute.title }), statuteLink(id));
  });
}

export async function removeStatute(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  await db.transaction(async () => {
    const { fileId, title } = await findStatute(db, caller, id);
    await db.delete(statutes).where(eq(statutes.id, id));
    await releaseFile(db, fileId);
    await audit(context, "administration", notice("audit.statuteRemoved", { title }));
  });
  await sweepFiles(context);
}
