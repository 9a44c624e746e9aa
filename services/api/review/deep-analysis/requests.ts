/** What a user does about a document's deep analysis. */
import { and, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { takeUnitForJob } from "#api/identity/quota/index.ts";
import {
  changingFindings,
  clearModelGaps,
  createDocuments,
  type Document,
  documentToDecide,
  documentToSee,
} from "#api/review/documents/index.ts";
import { isPending } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { DeepAnalysis, deepAnalysisEndpoints } from "#contract/review/deep-analysis/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { type Model, ModelFailure } from "#platform/model/index.ts";
import { modelReadings, readSegments } from "#schema/review/deep-analysis.ts";
import { activeReading, cancelReading, ofDocument, queueReading } from "./readings.ts";

type Arrivals = z.output<typeof deepAnalysisEndpoints.saveAsDocuments.input>;

export function requireModel({ model }: Context): Model {
  if (!model) throw new ModelFailure("notSet");
  return model;
}

/** Asking while a reading is under way changes nothing, and costs nothing. */
export function ask(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await documentToDecide(db, caller, id);
    if (await activeReading(db, id)) return;
    if (document.status === "failed") throw new Refusal(notice("reading.noText"));
    await changingFindings.publish(context, document);
    await begin(context, document);
  });
}

/** A file for which no unit is left still gets the engine's review, and its page says why it got no more. */
export function createAndAsk(context: Context, arrivals: Arrivals): Promise<string[]> {
  const { db, caller } = context;
  const { name: modelName, host } = requireModel(context);
  return db.transaction(async () => {
    const ids = await createDocuments(context, arrivals);
    for (const id of ids) {
      try {
        await begin(context, { id, status: "queued" });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const refused = { state: "refused", cause: error.notice, endedAt: new Date() } as const;
        await db
          .insert(modelReadings)
          .values({ documentId: id, askedById: caller.userId, modelName, host, ...refused });
      }
    }
    return ids;
  });
}

async function begin(context: Context, { id, status }: Pick<Document, "id" | "status">): Promise<void> {
  const { db, caller } = context;
  const { name: modelName, host } = requireModel(context);
  const holdId = await takeUnitForJob(db, caller.userId);
  const asked = { askedById: caller.userId, modelName, host, holdId, cause: null, discarded: 0, endedAt: null };
  const reading = only(
    await db
      .insert(modelReadings)
      .values({ ...asked, documentId: id, state: "queued" })
      .onConflictDoUpdate({ target: modelReadings.documentId, set: { ...asked, state: "queued" } })
      .returning(),
  );
  if (!isPending(status)) await queueReading(context, reading);
  await audit(context, "change", notice("audit.readingAsked", { model: modelName, host }), documentLink(id));
}

export function cancel(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await documentToDecide(db, caller, id);
    await cancelReading(context, id);
  });
}

/** Without this, a model that stays down or a quota that has expired would keep a review partial for good. */
export function setAside(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await documentToDecide(db, caller, id);
    if (document.status !== "partial" || document.modelGaps.length === 0) return;
    await cancelReading(context, id);
    // A reading that is done has left only findings that could not be placed.
    const unfinished = await db
      .update(modelReadings)
      .set({ state: "setAside", cause: null })
      .where(and(ofDocument(id), ne(modelReadings.state, "done")))
      .returning();
    await clearModelGaps(context, document);
    const what = notice(unfinished.length > 0 ? "audit.readingSetAside" : "audit.unplacedSeen");
    await audit(context, "decision", what, documentLink(id));
  });
}

export async function describe({ db, caller }: Context, id: string): Promise<DeepAnalysis | null> {
  // In this order, so that a reading which ends meanwhile is never told as ended without the gaps that it left.
  const [reading] = await db.select().from(modelReadings).where(ofDocument(id));
  const { status, modelGaps } = await documentToSee(db, caller, id);
  if (!reading) return null;
  const kept = await db.$count(readSegments, eq(readSegments.documentId, id));
  return {
    ...reading,
    segmentsRead: reading.state === "done" ? reading.segments : kept,
    hasGaps: status === "partial" && modelGaps.length > 0,
    endedAt: reading.endedAt?.toISOString() ?? null,
  };
}
