import { gte } from "drizzle-orm";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { keepEarlierConclusions } from "#api/review/papers/index.ts";
import { messages } from "#schema/common/messages.ts";
import type { World } from "../world.ts";
import { seededChance } from "./chance.ts";
import { openOffices } from "./offices.ts";
import { storeReviews } from "./reviews.ts";
import { storeSpotChecks } from "./spot-checks.ts";
import { tellStory } from "./story.ts";
import { renumberCases, replaySubmission } from "./submissions.ts";
import { replayOrder, settleOrders } from "./work-orders.ts";

/** Two years of reviews, spot checks, submissions and work orders across the fictional province, ending today. */
export async function addHistory(world: World): Promise<void> {
  const { platform } = world.services;
  const { db } = platform;
  const begunAt = new Date();
  const chance = seededChance(20_240_801);
  const measures = tellStory(chance, await db.transaction(() => openOffices(world)));
  const findingIds = await storeReviews(platform, measures);
  await storeSpotChecks(db, measures);
  // All at once, so that the services, the database and the reader each have work. Each draws its chances first.
  await Promise.all(
    measures.flatMap((measure) => {
      const found = measure.spotCheck && findingIds.get(measure.spotCheck.documentId);
      return [
        replaySubmission(db, measure, findingIds.has(measure.own.documentId)),
        found && replayOrder(db, chance, measure, found),
      ];
    }),
  );
  await settleOrders(db);
  await renumberCases(db);
  await keepEarlierConclusions(platform);
  await rebuildFigures(db);
  // They would all be dated today, and tell of things long past.
  await db.delete(messages).where(gte(messages.createdAt, begunAt));
}
