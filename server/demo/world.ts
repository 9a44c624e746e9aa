/** The fictional offices and people that every part of the demo is filled for. */
import { eq } from "drizzle-orm";
import {
  createInstitution,
  createUser,
  FIRST_USER_NAME,
  findUserByName,
  getInstitution,
  type Institution,
} from "#api/identity/accounts/index.ts";
import type { GovernmentLevel, Role } from "#contract/common/people.ts";
import { users } from "#schema/identity/accounts.ts";
import { type Acting, actAs } from "../direct-client.ts";
import type { Services } from "../services.ts";
import { addProvince, codeOf } from "./province.ts";

export type World = {
  services: Services;
  /** Every account is given it once the demo is filled. */
  password: string;
  /** `province` is the root. `city` is beneath it, and the others beneath `city`. */
  offices: Record<"province" | "city" | "county" | "commerce" | "housing", Institution>;
  /** `admin` is the root's. `cityAdmin`, `reviewer`, `colleague` and `expert` work at `city`; `drafter` at `commerce`. */
  people: Record<
    "admin" | "cityAdmin" | "reviewer" | "colleague" | "expert" | "drafter" | "housingDrafter" | "countyReviewer",
    Acting
  >;
};

export async function createWorld(services: Services, password: string): Promise<World> {
  const { db } = services.platform;
  const admin = await findUserByName(db, FIRST_USER_NAME);
  if (!admin) throw new Error("The demo's data folder has no administrator");
  admin.displayName = "示例省管理员";
  await db.update(users).set({ displayName: admin.displayName }).where(eq(users.id, admin.id));

  await addProvince(db);
  const office = (
    name: string,
    level: GovernmentLevel,
    regionCode: string,
    parent: Institution,
  ): Promise<Institution> => createInstitution(db, { name, level, regionCode, parentId: parent.id });
  const province = await getInstitution(db, admin.institutionId);
  const city = await office("示例市市场监督管理局", 2, codeOf("示例市"), province);
  const county = await office("示例县市场监督管理局", 3, codeOf("示例县"), city);
  const commerce = await office("示例市商务局", 2, codeOf("示例市"), city);
  const housing = await office("示例市住房和城乡建设局", 2, codeOf("示例市"), city);

  async function person(userName: string, displayName: string, role: Role, { id }: Institution): Promise<Acting> {
    const filePermission = role === "expert" ? 1 : 2;
    return actAs(
      services,
      await createUser(db, { userName, displayName, roles: [role], institutionId: id, filePermission }),
      "zh",
    );
  }

  return {
    services,
    password,
    offices: { province, city, county, commerce, housing },
    people: {
      admin: await actAs(services, admin, "zh"),
      cityAdmin: await person("city-admin", "示例市管理员", "administrator", city),
      reviewer: await person("reviewer", "示例审查员甲", "reviewer", city),
      colleague: await person("reviewer2", "示例审查员乙", "reviewer", city),
      expert: await person("expert", "示例专家", "expert", city),
      drafter: await person("drafter", "示例起草员甲", "drafter", commerce),
      housingDrafter: await person("drafter2", "示例起草员乙", "drafter", housing),
      countyReviewer: await person("county-reviewer", "示例县审查员", "reviewer", county),
    },
  };
}
