/** What every step of a return leaves behind. */
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessages } from "#api/common/messages/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { OWED, type ReturnStep, unitReturnLink } from "#contract/reporting/returns/values.ts";
import type { Database } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { returnSteps, unitReturns } from "#schema/reporting/returns.ts";
import { filersAt, type Task, type UnitReturn } from "./sides.ts";

type Changes = Partial<typeof unitReturns.$inferInsert>;
export type Addressed = Pick<UnitReturn, "id" | "unitId" | "dueAgainOn">;

export function deadlineOf({ dueOn }: Pick<Task, "dueOn">, { dueAgainOn }: Pick<UnitReturn, "dueAgainOn">): string {
  return dueAgainOn && dueAgainOn > dueOn ? dueAgainOn : dueOn;
}

export async function updateReturn(db: Database, id: string, changes: Changes): Promise<void> {
  await db
    .update(unitReturns)
    .set({ ...changes, version: sql`${unitReturns.version} + 1` })
    .where(eq(unitReturns.id, id));
}

/** Nobody submits or judges a version that they have not read. */
export function requireRead({ version }: UnitReturn, read: number): void {
  if (version !== read) throw new Refusal(notice("return.changedSinceRead"));
}

export async function moveReturn(
  context: Context,
  { id, unit }: UnitReturn,
  state: "submitted" | "sent-back" | "accepted",
  { text, ...changes }: Changes & { text?: string },
): Promise<void> {
  await updateReturn(context.db, id, { ...changes, state });
  await recordStep(context, [{ id }], state, text);
  await audit(context, "decision", notice(`audit.return.${state}`, { unit: unit.name }), unitReturnLink(id));
}

export async function recordStep(
  { db, caller }: Context,
  returns: readonly { id: string }[],
  step: ReturnStep,
  text = "",
): Promise<void> {
  await db.execute(sql`insert into ${returnSteps} (return_id, step, text, author_id)
    select id, ${step}, ${text}, ${caller.userId} from ${unitReturns} where ${isAnyOf(
      unitReturns.id,
      returns.map(({ id }) => id),
    )}`);
}

/** Nobody is told of their own step. */
export async function tellUnits(
  context: Context,
  task: Task,
  returns: readonly Addressed[],
  news: "issued" | "moved" | "withdrawn" | "reminded" | "sent-back" | "accepted",
): Promise<void> {
  const { db, caller } = context;
  const { name: from } = await getInstitution(db, task.issuerId);
  const filers = await filersAt(db, returns);
  await sendMessages(
    context,
    returns.flatMap((each) =>
      (filers.get(each.unitId) ?? [])
        .filter((userId) => userId !== caller.userId)
        .map((userId) => ({
          userId,
          what: {
            key: `message.return.${news}` as const,
            params: { from, title: task.title, day: deadlineOf(task, each) },
          },
          link: news === "withdrawn" ? "/dataReport" : unitReturnLink(each.id),
        })),
    ),
  );
}

export function owedReturns(db: Database, taskId: string, only?: SQL): Promise<Addressed[]> {
  return db
    .select({ id: unitReturns.id, unitId: unitReturns.unitId, dueAgainOn: unitReturns.dueAgainOn })
    .from(unitReturns)
    .where(and(eq(unitReturns.taskId, taskId), inArray(unitReturns.state, OWED), only));
}
