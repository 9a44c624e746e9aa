import { randomUUID } from "node:crypto";
import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import { CATEGORIES } from "#contract/common/findings.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { hasCome } from "./moments.ts";
import type { Measure } from "./story.ts";

/** Gathers the supervisors' copies into one task for each supervisor and half-year. */
export async function storeSpotChecks(db: Database, measures: readonly Measure[]): Promise<void> {
  const byName = new Map<string, typeof tasks.$inferInsert & { id: string }>();
  const items: (typeof taskItems.$inferInsert)[] = [];

  for (const { office, text, industry, own, spotCheck } of measures) {
    if (!spotCheck) continue;
    const day = dayOf(spotCheck.at);
    const year = day.slice(0, 4);
    const [half, first, last] = day < `${year}-07` ? ["上", "01-01", "06-30"] : ["下", "07-01", "12-31"];
    const name = `示例：${office.supervisor.place}${year}年${half}半年政策措施抽查`;
    const endsAt = startOfDay(`${year}-${last}`, 10);
    const task = byName.get(name) ?? {
      ...{ id: randomUUID(), name, institutionId: spotCheck.by.institutionId, ownerId: spotCheck.by.id },
      ...{ note: "", regions: [], documentTypes: [], categories: [...CATEGORIES], watchWords: [] },
      createdAt: startOfDay(`${year}-${first}`),
      ...(hasCome(endsAt) && { status: "finished", finishedAt: endsAt }),
    };
    byName.set(name, task);
    items.push({
      taskId: task.id,
      arrival: `document ${own.documentId}`,
      path: text.title,
      origin: "spot-check",
      stage: "in-force",
      details: { documentType: text.type },
      documentId: spotCheck.documentId,
      originalId: own.documentId,
      unitId: office.institution.id,
      industry,
      industrySource: "person",
      createdAt: spotCheck.at,
    });
  }
  await db.insert(tasks).values([...byName.values()]);
  for (const batch of batchesOf(items)) await db.insert(taskItems).values(batch);
}
