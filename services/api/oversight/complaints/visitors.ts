/** The public form, and the limits that keep a visitor from filling the disk or trying codes. */
import { and, eq, isNull, or, sum } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { storeFile, uploadedName } from "#api/common/files/index.ts";
import { countUseByAddress, DAY_MS, HOUR_MS, hasReached } from "#api/identity/rate-limits/index.ts";
import { staffOf } from "#api/oversight/work-orders/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { COMPLAINT_FILES } from "#contract/oversight/complaints/values.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handle, handlePublic, handlePublicUpload, type PublicContext } from "#platform/http/binding.ts";
import { files } from "#schema/common/files.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { complaintFiles, complaintReceiver, receivedComplaints as received } from "#schema/oversight/complaints.ts";
import { IS_UNSCREENED, progressOf, type Received } from "./queries.ts";
import { addMore, digestOf, receive } from "./receiving.ts";

const HOURLY_BY_ADDRESS = { complaints: 5, files: 15, codes: 30 };
const IN_ALL = { complaints: { most: 500, withinMs: DAY_MS }, files: { most: 100, withinMs: HOUR_MS } };

/** The room for visitors' files that no official has decided on. */
const WAITING_BYTES = 1000 * MEGABYTE;

export const visitorHandlers: Binding[] = [
  handlePublic(api.complaints.receiver, async (_, { db }) => ({ name: (await findReceiver(db))?.name ?? null })),

  handle(api.complaints.setReceiver, ({ name }, context) => {
    const { db } = context;
    return db.transaction(async () => {
      await db.lock("complaint receiver");
      await db.delete(complaintReceiver);
      if (!name) return audit(context, "administration", notice("audit.complaint.shut"));
      const isNamed = and(eq(institutions.name, name), eq(institutions.isPersonal, false));
      const [named, namesake] = await db.select().from(institutions).where(isNamed);
      if (!named || namesake || (await staffOf(db, named.id, SUPERVISORS)).length === 0)
        throw Refusal.ofField("name", notice("complaint.receiverUnknown"));
      await db.insert(complaintReceiver).values({ institutionId: named.id });
      await audit(context, "administration", notice("audit.complaint.opened", { name }));
    });
  }),

  handlePublicUpload(api.complaints.upload, async ({ fileName }, content, context) => {
    const { db } = context;
    // Someone who was asked for more can supply it even while the form is off.
    if ((await db.$count(received, eq(received.state, "asked"))) === 0) await requireReceiver(db);
    await countVisit(context, "files");
    if (await areFilesFull(db)) throw new Refusal(notice("complaint.filesFull"));
    const { megabytes } = COMPLAINT_FILES;
    const limit = { megabytes, refusal: notice("complaint.fileTooLarge", { megabytes }) };
    return {
      fileId: (await storeFile(context, { name: uploadedName(fileName), uploaderId: null, content }, limit)).id,
    };
  }),

  handlePublic(api.complaints.send, async (told, context) => {
    const { db } = context;
    const institutionId = await requireReceiver(db);
    await countVisit(context, "complaints");
    if (await hasReached(db, received, isNull(received.recorderId), IN_ALL.complaints))
      throw new Refusal(notice("complaint.full"));
    return db.transaction(() =>
      receive(db, { ...told, institutionId, recorderId: null, receivedOn: dayOf(new Date()) }),
    );
  }),

  handlePublic(api.complaints.follow, async ({ code }, context) => {
    await countVisit(context, "codes");
    return progressOf(context.db, await complaintOfCode(context.db, code));
  }),

  handlePublic(api.complaints.supply, async ({ code, ...more }, context) => {
    const { db } = context;
    await countVisit(context, "codes");
    return db.transaction(async () => progressOf(db, await addMore(db, await complaintOfCode(db, code), more, null)));
  }),
];

async function findReceiver(db: Database): Promise<{ id: string; name: string } | undefined> {
  const [receiver] = await db
    .select({ id: institutions.id, name: institutions.name })
    .from(complaintReceiver)
    .innerJoin(institutions, eq(institutions.id, complaintReceiver.institutionId));
  return receiver;
}

async function requireReceiver(db: Database): Promise<string> {
  const receiver = await findReceiver(db);
  if (!receiver) throw new Refusal(notice("complaint.closed"));
  return receiver.id;
}

/** Call it outside a transaction, so that a refused attempt counts too. */
async function countVisit({ db, client }: PublicContext, what: keyof typeof HOURLY_BY_ADDRESS): Promise<void> {
  const limit = { most: HOURLY_BY_ADDRESS[what], withinMs: HOUR_MS };
  const minutes = await countUseByAddress(db, `visitors' ${what}`, client.address, limit);
  if (minutes) throw new Refusal(notice("complaint.tooMany", { minutes }));
}

async function areFilesFull(db: Database): Promise<boolean> {
  const [waiting] = await db
    .select({ bytes: sum(files.size) })
    .from(files)
    .leftJoin(complaintFiles, eq(complaintFiles.fileId, files.id))
    .leftJoin(received, eq(received.id, complaintFiles.complaintId))
    .where(and(isNull(files.uploaderId), or(isNull(received.id), IS_UNSCREENED)));
  return Number(waiting?.bytes ?? 0) >= WAITING_BYTES || hasReached(db, files, isNull(files.uploaderId), IN_ALL.files);
}

async function complaintOfCode(db: Database, code: string): Promise<Received> {
  const [found] = await db
    .select()
    .from(received)
    .where(eq(received.codeDigest, digestOf(code)))
    .for("update");
  if (!found) throw Refusal.ofField("code", notice("complaint.codeUnknown"));
  return found;
}
