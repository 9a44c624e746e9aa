/** How files come into a task. They are only listed here: each is unpacked and reviewed when its turn comes. */
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import {
  claimFiles,
  releaseFile,
  type StoredFile,
  storeFile,
  sweepFiles,
  uploadedName,
} from "#api/common/files/index.ts";
import { isArchiveName } from "#contract/common/files/formats.ts";
import { documentOrArchiveSize } from "#contract/file-sizes.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import { MAX_TASK_DOCUMENTS, taskLink } from "#contract/oversight/tasks/values.ts";
import { listMembers, type Member } from "#formats/read/containers/archive.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { type PackedAttachment, taskItems } from "#schema/oversight/tasks.ts";
import { type Task, taskToChange } from "./access.ts";
import { releaseIfUnused, wake } from "./advance.ts";
import { MOST_REMARKS, readArchiveSheet } from "./archive-sheet.ts";
import { listUnits, unitFinder } from "./units.ts";

type Upload = z.output<typeof taskEndpoints.upload.input>;
type Receipt = z.input<typeof taskEndpoints.upload.output>;
export type NewItem = Omit<typeof taskItems.$inferInsert, "taskId">;
type Listing = { items: Omit<NewItem, "stage">[]; remarks: Notice[] };

export async function receiveUpload(
  context: Context,
  { id, fileName, stage }: Upload,
  content: AsyncIterable<Uint8Array>,
): Promise<Receipt> {
  const { db, caller } = context;
  const task = await taskToChange(db, caller, id);
  const name = uploadedName(fileName);
  const file = await storeFile(context, { name, content, uploaderId: caller.userId }, documentOrArchiveSize(name));
  try {
    const { items, remarks } = isArchiveName(name) ? await listArchive(context, task, file) : listDocument(file);
    return await db.transaction(async () => {
      await taskToChange(db, caller, id);
      await claimFiles(db, [file.id], caller.userId, "task");
      const received = await addItems(
        context,
        id,
        items.map((item) => ({ ...item, stage })),
      );
      await releaseIfUnused(db, file.id);
      if (received > 0) await audit(context, "change", notice("audit.taskUploaded", { count: received }), taskLink(id));
      return { received, repeated: items.length - received, remarks };
    });
  } catch (error) {
    // A refused ZIP would otherwise take up its 500 MB for a day.
    await releaseFile(db, file.id);
    await sweepFiles(context);
    throw error;
  }
}

/** Call it in a transaction that holds the task. Gives how many were new to the task. */
export async function addItems(context: Context, taskId: string, items: readonly NewItem[]): Promise<number> {
  const { db } = context;
  const countItems = (): Promise<number> => db.$count(taskItems, eq(taskItems.taskId, taskId));
  const before = await countItems();
  // A millisecond each, so that they keep their order whatever the clock's grain.
  const now = Date.now() - items.length;
  const rows = items.map((item, index) => ({ ...item, taskId, createdAt: new Date(now + index) }));
  for (const batch of batchesOf(rows)) await db.insert(taskItems).values(batch).onConflictDoNothing();
  const after = await countItems();
  if (after > MAX_TASK_DOCUMENTS) throw new Refusal(notice("task.full", { most: MAX_TASK_DOCUMENTS }));
  if (after > before) await wake(context, taskId);
  return after - before;
}

function listDocument({ id, hash, name }: StoredFile): Listing {
  return { items: [{ arrival: `file ${hash} ${name}`, path: name, fileId: id }], remarks: [] };
}

async function listArchive(context: Context, task: Task, archive: StoredFile): Promise<Listing> {
  const path = context.files.pathOf(archive.hash);
  const members = await listMembers(path);
  const sheet = await readArchiveSheet(context, path, members);
  const findUnit = unitFinder(await listUnits(context.db, task));
  const attached = new Map<Member, PackedAttachment[]>();
  for (const [{ path: name, packing }, { main, address }] of sheet.entries)
    if (main) attached.set(main, [...(attached.get(main) ?? []), { ...packing, name: uploadedName(name), address }]);

  const unknownUnits = new Map<string, Notice>();
  const items = members.flatMap((member) => {
    const { row = 0, details = {}, industry, unit, address, main, isRepealed } = sheet.entries.get(member) ?? {};
    if (member === sheet.member || main || isRepealed) return [];
    const named = unit ?? details.issuer;
    const folders = member.path.split("/").slice(0, -1).reverse();
    const unitId = (named ? [named] : folders).map(findUnit).find(Boolean);
    if (unit && !unitId && !unknownUnits.has(unit))
      unknownUnits.set(unit, notice("archive.unitUnknown", { row, text: unit }));
    const packed = { ...member.packing, address, attachments: attached.get(member) };
    return {
      arrival: `member ${archive.hash} ${member.packing.offset}`,
      path: member.path,
      details,
      unitId,
      ...(industry && { industry, industrySource: "sheet" as const }),
      ...(member.problem ? { problem: member.problem } : { fileId: archive.id, member: packed }),
    };
  });
  if (items.length === 0) throw new Refusal(sheet.remarks[1] ?? notice("archive.empty"));
  return { items, remarks: [...sheet.remarks, ...[...unknownUnits.values()].slice(0, MOST_REMARKS)] };
}
