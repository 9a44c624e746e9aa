/** A draft's way along its institution's path: 承办 sends it, 审核 checks it, and 签发 issues it. */
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { type Document, documentToHold, documentToSee, grantDocument, visibleTo } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { APPROVING_STEPS, type Opinion } from "#contract/review/letters/sign-off.ts";
import type { SignOff, signOffEndpoints } from "#contract/review/letters/sign-off-endpoints.ts";
import { letterLink } from "#contract/review/letters/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { approvals } from "#schema/review/letters.ts";
import { type Approval, endApprovals, findWaiting, ofDraft, opinionOf, opinionsOnDraft } from "./approval-records.ts";
import { findIssued, groundsOf, holdDraft } from "./drafts.ts";
import { issue, readyDraft, requireReplyAhead } from "./issue.ts";
import { isAmong, type Takers, type TakersOf, takersOn } from "./path.ts";
import { holdSettings, settingsOf } from "./settings.ts";

type Input<Name extends keyof typeof signOffEndpoints> = z.output<(typeof signOffEndpoints)[Name]["input"]>;

export async function getSignOff(context: Context, documentId: string): Promise<SignOff> {
  const { db, caller } = context;
  await documentToSee(db, caller, documentId);
  const { path } = await settingsOf(db, caller.institutionId);
  const issued = await findIssued(context, documentId);
  const opinions = issued?.opinions ?? (await opinionsOnDraft(context, documentId));
  if (!path)
    return { handlers: null, mayStart: false, mayVoid: holdsAny(caller.roles, SUPERVISORS), opinions, waiting: null };

  const takersOf = await takersOn(db, caller.institutionId, path);
  const names = ({ people }: Takers): string[] => people.map(({ displayName }) => displayName);
  const standing = {
    handlers: names(takersOf("handle")),
    mayStart: isAmong(takersOf("handle"), caller.userId),
    mayVoid: isAmong(takersOf("sign"), caller.userId),
    opinions,
  };
  const approval = await findWaiting(context, documentId);
  if (!approval) return { ...standing, waiting: null };
  const takers = takersOf(approval.step, approval.opinions);
  const waiting = {
    ...approval,
    people: names(takers),
    areStandIns: takers.areStandIns,
    mayAct: isAmong(takers, caller.userId),
    mayWithdraw: mayWithdraw(caller, approval),
    isOutdated: approval.grounds !== (await groundsOf(context, documentId)),
  };
  return { ...standing, waiting };
}

/** The round keeps the letter as its handler read it. That copy is what the others read, and what is issued. */
export function startApproval(context: Context, { opinion: text, ...read }: Input<"start">): Promise<{ id: string }> {
  const { db, caller } = context;
  const { documentId } = read;
  const { institutionId } = caller;
  return db.transaction(async () => {
    const document = await holdDraft(context, documentId);
    const takersOf = await holdPath(context);
    const handlers = takersOf("handle");
    if (!isAmong(handlers, caller.userId)) throw new Refusal(notice("signOff.notYours"));
    const draft = await readyDraft(context, read);
    const opinions = [
      await opinionOf(context, { step: "handle", verdict: "agreed", text, isStandIn: handlers.areStandIns }),
    ];
    await endApprovals(context, ofDraft(context, documentId));
    const grounds = await groundsOf(context, documentId);
    const { id } = only(
      await db
        .insert(approvals)
        .values({ ...draft, documentId, institutionId, grounds, opinions })
        .returning({ id: approvals.id }),
    );
    // Colleagues may see only their own files. Another institution's document is not the handler's to open.
    if (document.institutionId === institutionId)
      await grantDocument(db, { documentId, institutionId, reason: "letter", causeId: id });
    for (const step of APPROVING_STEPS) await requireSeen(db, takersOf(step, opinions), documentId);
    await tellWaiting(context, document, takersOf("check", opinions));
    await audit(context, "decision", notice("audit.approval.started"), letterLink(documentId));
    return { id };
  });
}

export function agree(context: Context, answer: Input<"agree">): Promise<{ id: string; number: string } | null> {
  const { db } = context;
  return db.transaction(async () => {
    const { approval, document, takersOf, opinions } = await giveOpinion(context, answer, "agreed");
    if (approval.grounds !== (await groundsOf(context, document.id))) throw new Refusal(notice("signOff.outdated"));
    requireReplyAhead(approval.content.text);
    const itself = eq(approvals.id, approval.id);
    if (approval.step === "check") {
      await db.update(approvals).set({ step: "sign", opinions }).where(itself);
      await tellWaiting(context, document, takersOf("sign", opinions));
      await audit(context, "decision", notice("audit.approval.agreed"), letterLink(document.id));
      return null;
    }
    const issued = await issue(context, document, { ...approval, number: answer.number, round: opinions });
    await db.update(approvals).set({ status: "ended", opinions }).where(itself);
    await sendMessage(context, signersOf(approval), {
      what: notice("message.approvalIssued", { title: document.title, number: issued.number }),
      link: letterLink(document.id),
      documentId: document.id,
    });
    return issued;
  });
}

export function sendBack(context: Context, answer: Input<"sendBack">): Promise<void> {
  const { db } = context;
  return db.transaction(async () => {
    const { approval, document, opinions } = await giveOpinion(context, answer, "returned");
    await db.update(approvals).set({ status: "returned", opinions }).where(eq(approvals.id, approval.id));
    await sendMessage(context, signersOf(approval), {
      what: notice("message.approvalReturned", { title: document.title, name: opinions.at(-1)?.name ?? "" }),
      link: letterLink(document.id),
      documentId: document.id,
    });
    await audit(context, "decision", notice("audit.approval.returned"), letterLink(document.id));
  });
}

export function withdraw(context: Context, id: string): Promise<void> {
  return context.db.transaction(async () => {
    const { approval } = await holdWaiting(context, id);
    if (!mayWithdraw(context.caller, approval)) throw new Refusal(notice("access.denied"));
    await endApprovals(context, eq(approvals.id, id));
    await audit(context, "decision", notice("audit.approval.withdrawn"), letterLink(approval.documentId));
  });
}

/** A letter must not be signed on a draft that its reviewers no longer have before them. */
export function dropApproval(context: Context, documentId: string, institutionId: string): Promise<void> {
  const theirs = and(eq(approvals.documentId, documentId), eq(approvals.institutionId, institutionId));
  return endApprovals(context, theirs, "送审件已撤回或退回补正，审批终止。");
}

type Held = { approval: Approval; document: Document; takersOf: TakersOf };

async function giveOpinion(
  context: Context,
  { id, step, opinion: text }: Input<"sendBack">,
  verdict: Opinion["verdict"],
): Promise<Held & { opinions: Opinion[] }> {
  const held = await holdWaiting(context, id);
  const { opinions } = held.approval;
  if (held.approval.step !== step) throw new Refusal(notice("signOff.moved"));
  const takers = held.takersOf(step, opinions);
  if (!isAmong(takers, context.caller.userId)) throw new Refusal(notice("signOff.notYours"));
  const own = await opinionOf(context, { step, verdict, text, isStandIn: takers.areStandIns });
  return { ...held, opinions: [...opinions, own] };
}

async function holdWaiting(context: Context, id: string): Promise<Held> {
  const { db, caller } = context;
  const [found] = await db
    .select({ documentId: approvals.documentId })
    .from(approvals)
    .where(and(eq(approvals.id, id), eq(approvals.institutionId, caller.institutionId)));
  if (!found) throw new Refusal(notice("record.notFound"));
  const document = await documentToHold(db, caller, found.documentId);
  const takersOf = await holdPath(context);
  const approval = await findWaiting(context, document.id);
  if (approval?.id !== id) throw new Refusal(notice("signOff.moved"));
  return { approval, document, takersOf };
}

async function holdPath({ db, caller }: Context): Promise<TakersOf> {
  const { path } = await holdSettings(db, caller.institutionId);
  if (!path) throw new Refusal(notice("signOff.noPath"));
  return takersOn(db, caller.institutionId, path);
}

function mayWithdraw({ userId, roles }: Caller, { opinions }: Approval): boolean {
  return opinions[0]?.userId === userId || roles.includes("administrator");
}

function signersOf({ opinions }: Approval): string[] {
  return opinions.map(({ userId }) => userId);
}

async function requireSeen(db: Database, { people }: Takers, documentId: string): Promise<void> {
  for (const { id } of people) {
    const viewer = await callerOfUser(db, id);
    if (viewer && (await db.$count(documents, and(eq(documents.id, documentId), visibleTo(viewer)))) > 0) return;
  }
  if (people.length > 0) throw new Refusal(notice("signOff.unseen"));
}

function tellWaiting(context: Context, { id, title }: Document, { people }: Takers): Promise<void> {
  const userIds = people.map((person) => person.id);
  const what = notice("message.approvalWaiting", { title });
  return sendMessage(context, userIds, { what, link: letterLink(id), documentId: id });
}
