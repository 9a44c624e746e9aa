/**
 * The system, security and audit administrators. Only the operator names them, and always as new accounts: an existing
 * one may have a password, phone or link that one of the other two set.
 */
import { and, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import { POWERS, type Power } from "#contract/common/people.ts";
import { powerNames } from "#contract/common/powers.ts";
import { notice } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { auditOperator } from "./operator.ts";
import { endSessionsOf } from "./sessions.ts";
import { allRootAdministrators, createUser, findUserByName, setGeneratedPassword } from "./users.ts";

type Appointment = { userName: string; power: Power };

/** All of them or none. `institution` is a name or an id, and without it they are the root's. */
export function appoint(
  db: Database,
  appointments: readonly Appointment[],
  institution?: string,
): Promise<(Appointment & { password: string })[]> {
  return db.transaction(async () => {
    await db.lock("administration");
    const institutionId = await institutionNamed(db, institution);
    const made = [];
    for (const { userName, power } of appointments) {
      if (await findUserByName(db, userName))
        throw new OperatorError({
          zh: `用户名“${userName}”已被使用，本次没有任命任何人。每位管理员都须使用各自的新账号。`,
          en: `The user name "${userName}" is taken, so nobody was named. Each administrator needs a new account of their own.`,
        });
      const title = powerNames[power].zh;
      const user = await createUser(db, { institutionId, userName, displayName: title, roles: [], power, quota: 0 });
      await auditOperator(db, user, notice("audit.userAppointed", { name: userName, power: title }));
      made.push({ userName, power, password: await setGeneratedPassword(db, user.id) });
    }
    return made;
  });
}

export function dismiss(db: Database, userName: string): Promise<void> {
  return db.transaction(async () => {
    await db.lock("administration");
    const user = await findUserByName(db, userName);
    if (!user?.power)
      throw new OperatorError({
        zh: `“${userName}”不是系统管理员、安全管理员或审计管理员。`,
        en: `"${userName}" is no system, security or audit administrator.`,
      });
    // It keeps its power, so that no other administrator can enable it and act under its name.
    await db.update(users).set({ isDisabled: true }).where(eq(users.id, user.id));
    await endSessionsOf(db, user.id);
    await auditOperator(
      db,
      user,
      notice("audit.userDismissed", { name: user.userName, power: powerNames[user.power].zh }),
    );
  });
}

export async function listAppointed(db: Database): Promise<(Appointment & { institution: string })[]> {
  const rows = await db
    .select({ userName: users.userName, power: users.power, institution: institutions.name })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .where(and(isNotNull(users.power), eq(users.isDisabled, false)))
    .orderBy(institutions.createdAt, users.createdAt);
  return rows.flatMap(({ power, ...row }) => (power ? [{ ...row, power }] : []));
}

/** The powers that nobody holds at the root. */
export async function vacantPowers(db: Database): Promise<Power[]> {
  const held = (await allRootAdministrators(db)).map(({ power }) => power);
  return POWERS.filter((power) => !held.includes(power));
}

async function institutionNamed(db: Database, name: string | undefined): Promise<string> {
  const which = name
    ? or(eq(institutions.name, name), sql`${institutions.id}::text = ${name}`)
    : isNull(institutions.parentId);
  const found = await db
    .select({ id: institutions.id })
    .from(institutions)
    .where(and(which, eq(institutions.isPersonal, false)));
  const [first, second] = found;
  if (first && !second) return first.id;
  const ids = found.map(({ id }) => id).join(", ");
  if (first)
    throw new OperatorError({
      zh: `有多个机构符合，请用 --institution 给出其中一个的编号：${ids}`,
      en: `Several institutions fit. Give --institution one of their ids: ${ids}`,
    });
  throw new OperatorError(
    name
      ? { zh: `没有“${name}”这个机构。`, en: `There is no institution "${name}".` }
      : {
          zh: "还没有任何机构。请先运行一次 fair-review serve。",
          en: "There is no institution yet. Run fair-review serve once first.",
        },
  );
}
