import { and, count, eq } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { departments, users } from "#schema/identity/accounts.ts";
import { auditIn } from "./oversight.ts";
import { administer, found, institutionToManage } from "./scope.ts";

type Department = typeof departments.$inferSelect;

export async function listDepartments(
  context: Context,
  institutionId = context.caller.institutionId,
): Promise<{ id: string; name: string; users: number }[]> {
  const { db, caller } = context;
  if (institutionId !== caller.institutionId) {
    if (!caller.power && !caller.roles.includes("administrator")) throw new Refusal(notice("access.denied"));
    await institutionToManage(context, institutionId);
  }
  return db
    .select({ id: departments.id, name: departments.name, users: count(users.id) })
    .from(departments)
    .leftJoin(users, eq(users.departmentId, departments.id))
    .where(eq(departments.institutionId, institutionId))
    .groupBy(departments.id)
    .orderBy(departments.name);
}

/** The id of the institution's department of this name, which is added if it is new. */
export async function departmentNamed(
  context: Context,
  institutionId: string,
  name: string | null | undefined,
): Promise<string | null> {
  if (!name) return null;
  const existing = await findNamed(context.db, institutionId, name);
  return existing?.id ?? insertDepartment(context, institutionId, name);
}

export function addDepartment(context: Context, institutionId: string, name: string): Promise<string> {
  return administer(context, async () => {
    await institutionToManage(context, institutionId);
    if (await findNamed(context.db, institutionId, name)) throw nameTaken();
    return insertDepartment(context, institutionId, name);
  });
}

export function renameDepartment(context: Context, id: string, name: string): Promise<void> {
  const { db } = context;
  return administer(context, async () => {
    const { institutionId, name: before } = await departmentToManage(context, id);
    if (name === before) return;
    if (await findNamed(db, institutionId, name)) throw nameTaken();
    await db.update(departments).set({ name }).where(eq(departments.id, id));
    await auditIn(context, institutionId, notice("audit.departmentRenamed", { before, name }));
  });
}

/** Its users stay in the institution, in no department. */
export function removeDepartment(context: Context, id: string): Promise<void> {
  return administer(context, async () => {
    const { institutionId, name } = await departmentToManage(context, id);
    await context.db.delete(departments).where(eq(departments.id, id));
    await auditIn(context, institutionId, notice("audit.departmentRemoved", { name }));
  });
}

async function insertDepartment(context: Context, institutionId: string, name: string): Promise<string> {
  await auditIn(context, institutionId, notice("audit.departmentAdded", { name }));
  return only(await context.db.insert(departments).values({ institutionId, name }).returning()).id;
}

async function findNamed(db: Database, institutionId: string, name: string): Promise<Department | undefined> {
  const [department] = await db
    .select()
    .from(departments)
    .where(and(eq(departments.institutionId, institutionId), eq(departments.name, name)));
  return department;
}

async function departmentToManage({ db, caller }: Context, id: string): Promise<Department> {
  return found(
    await db
      .select()
      .from(departments)
      .where(and(eq(departments.id, id), isAtOrBeneath(departments.institutionId, caller.institutionId))),
  );
}

function nameTaken(): Refusal {
  return Refusal.ofField("name", notice("department.nameTaken"));
}
