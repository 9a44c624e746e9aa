// Backdated records, written straight to the tables. Call `rebuildFigures` afterwards.
import { randomUUID } from "node:crypto";
import { files } from "#schema/common/files.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { documents, findings } from "#schema/review/documents.ts";

export const SECRET = "青鸾密语";
export const LONG_AGO = new Date("2020-01-01");

/** A moment in Asia/Shanghai. */
export const shanghai = (time: string) => new Date(`${time.length === 10 ? `${time}T12:00` : time}+08:00`);

async function storeDocument(db, user, at, found, fields) {
  const [id, fileId] = [randomUUID(), randomUUID()];
  await db.insert(files).values({ id: fileId, hash: id, size: 1, name: `${SECRET}.txt`, uploaderId: user.id });
  await db.insert(documents).values({
    ...{ id, fileId, institutionId: user.institutionId, ownerId: user.id, title: SECRET, createdAt: shanghai(at) },
    ...{ origin: "upload", stage: "in-force", status: "reviewed", ...fields },
  });
  for (const [index, each] of found.entries()) {
    const [risk, decision = "confirmed"] = each.split(" ");
    await db.insert(findings).values({
      ...{ documentId: id, part: 0, quote: `${SECRET}第${index}款`, location: "", reason: "", suggestion: "" },
      ...{ standard: "measures-19-3", category: "costs", source: "rule", risk, decision },
      ...(decision !== "suspected" && { decidedById: user.id, decidedInId: user.institutionId }),
    });
  }
  return id;
}

/** `own` and `found` list findings as "high" or "low rejected": the unit's own, and those of `checkedBy` in its copy. */
export async function storeMeasures(
  db,
  user,
  at,
  { count = 1, own = [], checkedBy = undefined, found = [], ...fields } = {},
) {
  for (let made = 0; made < count; made++) {
    const originalId = await storeDocument(db, user, at, own, fields);
    if (!checkedBy) continue;
    const [{ id: taskId }] = await db
      .insert(tasks)
      .values({
        ...{ institutionId: checkedBy.institutionId, ownerId: checkedBy.id, name: "抽查", note: "" },
        ...{ regions: [], documentTypes: [], categories: [], watchWords: [] },
      })
      .returning();
    const documentId = await storeDocument(db, checkedBy, at, found, { origin: "spot-check" });
    const item = { taskId, documentId, originalId, unitId: user.institutionId };
    await db.insert(taskItems).values({ ...item, arrival: "draw", path: SECRET, stage: "in-force" });
  }
}

/** It quotes no finding, so that it bears on rectification alone. */
export async function storeOrder(db, issuer, unit, at, { answers = [], ...fields }) {
  const [{ id: orderId }] = await db
    .insert(workOrders)
    .values({
      ...{ number: randomUUID(), source: "findings", title: SECRET, request: SECRET, findings: [] },
      ...{ issuerId: issuer.institutionId, ownerId: issuer.id, unitId: unit.institutionId },
      ...{ documentStage: "in-force", createdAt: shanghai(at), ...fields },
    })
    .returning();
  for (const time of answers) {
    const entry = { orderId, kind: "answered", audience: "all", authorId: unit.id, at: shanghai(time) };
    await db.insert(workOrderEntries).values(entry);
  }
}
