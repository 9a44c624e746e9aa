/** What an institution sets for its letters: the path that signs them off, the letterhead and the standing wording. */
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import {
  getUser,
  type Handover,
  type Institution,
  isAtOrBeneath,
  membersOf,
  type User,
} from "#api/identity/accounts/index.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { SIGN_OFF_STEPS, type SignOffPath, type SignOffStep } from "#contract/review/letters/sign-off.ts";
import type { LetterSettings, StandingWording, signOffEndpoints } from "#contract/review/letters/sign-off-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { approvals, letterSettings } from "#schema/review/letters.ts";
import { endApprovals } from "./approval-records.ts";

type Settings = { path: SignOffPath | null; wording: StandingWording; version: number };
type Edit = z.output<typeof signOffEndpoints.saveSettings.input>;

const UNSET: Settings = {
  path: null,
  wording: { letterhead: "", opening: "", closing: "", contact: "", copyTo: "" },
  version: 0,
};

export async function settingsOf(db: Database, institutionId: string): Promise<Settings> {
  const [settings] = await db.select().from(letterSettings).where(eq(letterSettings.institutionId, institutionId));
  return settings ?? UNSET;
}

/** In a transaction, the path then stays as it is until the end. Take it after any document. */
export async function holdSettings(db: Database, institutionId: string): Promise<Settings> {
  await db.lock(`letters of ${institutionId}`);
  return settingsOf(db, institutionId);
}

export async function getSettings(context: Context, institutionId?: string): Promise<LetterSettings> {
  const { db } = context;
  const { id, name } = await institutionToSet(context, institutionId);
  const { path, wording, version } = await settingsOf(db, id);
  const members = await membersOf(db, id, SUPERVISORS);
  return {
    ...wording,
    ...pathOf((step) => members.map((member) => member.id).filter((userId) => path?.[step].includes(userId))),
    institutionId: id,
    institution: name,
    version,
    hasPath: path !== null,
    members: members.map((member) => ({ id: member.id, name: member.displayName })),
  };
}

export function saveSettings(context: Context, edit: Edit): Promise<void> {
  const { db, caller } = context;
  const { institutionId: asked, version, overwrite, hasPath, handle, check, sign, ...wording } = edit;
  return db.transaction(async () => {
    const { id: institutionId } = await institutionToSet(context, asked);
    const before = await holdSettings(db, institutionId);
    if (before.version !== version && !overwrite) throw Refusal.ofField("overwrite", notice("signOff.settingsChanged"));
    const members = await membersOf(db, institutionId, SUPERVISORS);
    const path = hasPath ? pathOf((step) => [...new Set(edit[step])].sort()) : null;
    if (path) requireWorkable(path, members);
    const next = { path, wording, version: before.version + 1 };
    await db
      .insert(letterSettings)
      .values({ institutionId, ...next })
      .onConflictDoUpdate({ target: letterSettings.institutionId, set: next });

    const record = (what: Notice): Promise<void> =>
      audit({ ...context, caller: { ...caller, institutionId } }, "administration", what);
    if (!isDeepStrictEqual(wording, before.wording)) await record(notice("audit.letterWordingSet"));
    if (isDeepStrictEqual(path, before.path)) return;
    if (!path) await endApprovals(context, eq(approvals.institutionId, institutionId));
    await record(path ? pathNotice(path, members) : notice("audit.pathCleared"));
    // An administrator could otherwise lift the path, sign alone and put it back unnoticed.
    const concerned = [path, before.path].flatMap((each) => Object.values(each ?? {}).flat());
    const told = members.map(({ id }) => id).filter((id) => id !== caller.userId && concerned.includes(id));
    const { displayName: name } = await getUser(db, caller.userId);
    await sendMessage(context, told, { what: notice("message.pathChanged", { name }), link: "/todo" });
  });
}

/** A successor takes the leaver's step, unless they already have one or may not review. */
export async function handOverStep(db: Database, { fromUserId, toUserId, institutionId }: Handover): Promise<void> {
  const { path, version } = await holdSettings(db, institutionId);
  const named = Object.values(path ?? {}).flat();
  if (!path || !named.includes(fromUserId) || named.includes(toUserId)) return;
  if (!(await membersOf(db, institutionId, SUPERVISORS)).some(({ id }) => id === toUserId)) return;
  const next = pathOf((step) => path[step].map((id) => (id === fromUserId ? toUserId : id)).sort());
  await db
    .update(letterSettings)
    .set({ path: next, version: version + 1 })
    .where(eq(letterSettings.institutionId, institutionId));
}

function pathOf(named: (step: SignOffStep) => string[]): SignOffPath {
  return { handle: named("handle"), check: named("check"), sign: named("sign") };
}

function requireWorkable(path: SignOffPath, members: readonly User[]): void {
  const seen = new Set<string>();
  for (const step of SIGN_OFF_STEPS) {
    if (path[step].length === 0) throw Refusal.ofField(step, notice("signOff.nobodyNamed"));
    for (const userId of path[step]) {
      const member = members.find(({ id }) => id === userId);
      if (!member) throw Refusal.ofField(step, notice("signOff.notMember"));
      if (seen.has(userId)) throw Refusal.ofField(step, notice("signOff.namedTwice", { name: member.displayName }));
      seen.add(userId);
    }
  }
}

function pathNotice(path: SignOffPath, members: readonly User[]): Notice {
  const names = (step: SignOffStep): string =>
    members.flatMap(({ id, displayName }) => (path[step].includes(id) ? displayName : [])).join("、");
  return notice("audit.pathSet", { handle: names("handle"), check: names("check"), sign: names("sign") });
}

async function institutionToSet({ db, caller }: Context, id = caller.institutionId): Promise<Institution> {
  const [institution] = await db
    .select()
    .from(institutions)
    .where(and(eq(institutions.id, id), isAtOrBeneath(institutions.id, caller.institutionId)));
  if (!institution) throw new Refusal(notice("record.notFound"));
  return institution;
}
