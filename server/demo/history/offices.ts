/** Who reviews in the fictional province, and how well. */
import { eq } from "drizzle-orm";
import { createInstitution, createUser, getInstitution, type Institution } from "#api/identity/accounts/index.ts";
import type { Industry } from "#contract/common/industries.ts";
import type { GovernmentLevel, Role } from "#contract/common/people.ts";
import { only } from "#platform/database/index.ts";
import { departments, users } from "#schema/identity/accounts.ts";
import { type Acting, actAs } from "../../direct-client.ts";
import { type City, COUNTIES, codeOf, PROVINCE } from "../province.ts";
import type { World } from "../world.ts";

/** A share as it was two years ago, and as it is today. */
export type Drift = readonly [then: number, now: number];

export type Habits = {
  /** Documents that each office reviews in two years. */
  volume: number;
  /** The share of them with a faulty clause. */
  faults: Drift;
  /** The share of work orders that are answered in time. */
  punctuality: Drift;
};

const HABITS: Record<City | typeof PROVINCE, Habits> = {
  示例省: { volume: 30, faults: [0.12, 0.08], punctuality: [0.9, 0.9] },
  示例市: { volume: 48, faults: [0.36, 0.12], punctuality: [0.6, 0.9] },
  样本市: { volume: 40, faults: [0.12, 0.08], punctuality: [0.9, 0.95] },
  范例市: { volume: 36, faults: [0.1, 0.38], punctuality: [0.85, 0.45] },
  演示市: { volume: 34, faults: [0.45, 0.15], punctuality: [0.4, 0.8] },
  模拟市: { volume: 32, faults: [0.36, 0.34], punctuality: [0.45, 0.4] },
  虚构市: { volume: 3, faults: [0.2, 0.2], punctuality: [0.8, 0.8] },
};

export type Staffed = { institution: Institution; place: string; staff: readonly Acting[] };

export type Office = Staffed & {
  /** The office that reviews its drafts and checks its measures. */
  supervisor: Staffed;
  habits: Habits;
  /** Empty for an office whose documents are about anything. */
  industries: readonly Industry[];
};

const REGULATOR = "市场监督管理局";
const COMMERCE: Industry[] = ["commerce", "manufacturing", "technology", "finance", "culture"];
const HOUSING: Industry[] = ["construction", "utilities", "environment", "transport"];
const STEMS = "甲乙丙丁";

const DEPARTMENTS: Partial<Record<Role, readonly string[]>> = {
  reviewer: ["公平竞争审查科", "法规科"],
  drafter: ["政策法规科", "办公室"],
};

/** Adds the rest of the province around the offices that the demo's accounts work at. */
export async function openOffices({ services, offices, people }: World): Promise<Office[]> {
  const { db } = services.platform;
  let hired = 0;

  async function departmentOf({ id: institutionId }: Institution, role: Role, seat: number): Promise<string> {
    const name = DEPARTMENTS[role]?.[seat] ?? "办公室";
    const row = await db
      .insert(departments)
      .values({ institutionId, name })
      .onConflictDoUpdate({ target: [departments.institutionId, departments.name], set: { name } })
      .returning();
    return only(row).id;
  }

  /** Two people to an office, each in a department, beginning with those who work there already. */
  async function staffed(institution: Institution, place: string, role: Role, known: Acting[] = []): Promise<Staffed> {
    const staff: Acting[] = [];
    for (const seat of [0, 1]) {
      const departmentId = await departmentOf(institution, role, seat);
      const person = known[seat] ?? (await hire(institution, role, seat));
      await db.update(users).set({ departmentId }).where(eq(users.id, person.id));
      staff.push(person);
    }
    return { institution, place, staff };
  }

  async function hire({ id: institutionId, name }: Institution, role: Role, seat: number): Promise<Acting> {
    const employer = name.replace(REGULATOR, "").replace("住房和城乡建设局", "住建局");
    const displayName = `${employer}${role === "drafter" ? "起草员" : "审查员"}${STEMS[seat]}`;
    const user = { userName: `${role}-${++hired}`, displayName, roles: [role], institutionId };
    return actAs(services, await createUser(db, { ...user, filePermission: 2 }));
  }

  const found = (place: string, name: string, level: GovernmentLevel, parent: Institution): Promise<Institution> =>
    createInstitution(db, { name: `${place}${name}`, level, regionCode: codeOf(place), parentId: parent.id });

  const root = await staffed(await getInstitution(db, offices.province.id), PROVINCE, "reviewer");
  const department = await staffed(await found(PROVINCE, "商务厅", 1, offices.province), PROVINCE, "drafter");
  const all: Office[] = [{ ...department, supervisor: root, habits: HABITS[PROVINCE], industries: COMMERCE }];

  const existing = new Map<string, [Institution, Acting[]]>([
    [offices.city.name, [offices.city, [people.reviewer, people.colleague]]],
    [offices.commerce.name, [offices.commerce, [people.drafter]]],
    [offices.housing.name, [offices.housing, [people.housingDrafter]]],
    [offices.county.name, [offices.county, [people.countyReviewer]]],
  ]);

  for (const city of Object.keys(COUNTIES).filter(isCity)) {
    async function open(
      supervisor: Staffed,
      place: string,
      name: string,
      industries: Industry[] = [],
    ): Promise<Staffed> {
      const [institution, known] = existing.get(`${place}${name}`) ?? [
        await found(place, name, place === city ? 2 : 3, supervisor.institution),
      ];
      const office = await staffed(institution, place, name === REGULATOR ? "reviewer" : "drafter", known);
      all.push({ ...office, supervisor, habits: HABITS[city], industries });
      return office;
    }

    const regulator = await open(root, city, REGULATOR);
    if (COUNTIES[city].length === 0) continue;
    await open(regulator, city, "商务局", COMMERCE);
    await open(regulator, city, "住房和城乡建设局", HOUSING);
    for (const county of COUNTIES[city]) await open(regulator, county, REGULATOR);
  }
  return all;
}

function isCity(name: string): name is City {
  return name in COUNTIES;
}
