/** What a trial account may do in a day. Any POST counts as a post unless it is listed here, so a new one is bounded too. */
import { countUse } from "#api/identity/rate-limits/index.ts";
import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";

const SETTINGS = { calls: "TRIAL_DAILY_CALLS", posts: "TRIAL_DAILY_POSTS", feedback: "TRIAL_DAILY_FEEDBACK" } as const;

const BYTES_PER_POST = 20_000;

/** They store nothing, and without them the page that names the allowance could be neither shown nor left. */
const FREE = new Set<Endpoint>([...Object.values(api.profile), api.messages.unreadCount, api.signIn.signOut]);

/** They read, stop or remove, and add at most a line to the audit log. */
const NOT_POSTS = new Set<Endpoint>([
  ...[api.files.listOwn, api.files.listVisible, api.files.watchProgress, api.files.remove],
  ...[api.documents.record, api.documents.text, api.documents.findings, api.documents.versions, api.documents.compare],
  ...[api.findings.page, api.findings.marks, api.tenders.get, api.particulars.get, api.submissions.ofDocument],
  ...[api.letters.get, api.signOff.get, api.papers.list, api.mending.page, api.mending.hasTable],
  ...[api.deepAnalysis.state, api.deepAnalysis.cancel],
  ...[api.chat.list, api.chat.get, api.chat.watch, api.chat.stop, api.chat.remove],
  ...Object.values(api.search),
  ...[api.cases.search, api.cases.get, api.cases.similar, api.statutes.list, api.statutes.search, api.statutes.get],
  ...[api.learning.list, api.learning.course, api.learning.lesson, api.learning.exam, api.learning.attempt],
  ...[api.learning.attempts, api.learning.record],
  ...[api.messages.list, api.messages.markRead, api.messages.markManyRead, api.messages.socketTicket],
  ...[api.todos.settledMessages, api.feedback.listOwn, api.signIn.ownAuthenticator],
  ...[api.institutions.listDepartments, api.workingDays.fromToday],
  // Joining an institution is the way out of every allowance, and an invitation is answered only once.
  ...[api.invitations.accept, api.invitations.decline],
]);

export async function countCall(platform: Platform, userId: string, endpoint: Endpoint, input: unknown): Promise<void> {
  if (FREE.has(endpoint)) return;
  await spend(platform, userId, "calls");
  if (endpoint === api.feedback.send) await spend(platform, userId, "feedback");
  else if (endpoint.method === "POST" && !NOT_POSTS.has(endpoint))
    await spend(platform, userId, "posts", Math.ceil(sizeOf(input) / BYTES_PER_POST));
}

/** For a call that stores what it was sent many times over. Call it in that transaction. */
export async function countCopies(context: Context, row: object, copies: number): Promise<void> {
  const { isTrial, userId } = context.caller;
  const posts = isTrial ? Math.floor((sizeOf(row) * copies) / BYTES_PER_POST) : 0;
  if (posts > 0) await spend(context, userId, "posts", posts);
}

export async function spend(
  { db, settings }: Platform,
  userId: string,
  what: keyof typeof SETTINGS,
  uses = 1,
): Promise<void> {
  const most = settings[SETTINGS[what]];
  const midnight = startOfDay(dayOf(new Date()), 1);
  if (!(await countUse(db, `trial ${what} ${userId}`, midnight, most, uses)))
    throw new Refusal(notice(`trial.${what}`, { most }));
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
