import { createInstitution, createUser } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { uploadFile } from "../direct-client.ts";
import { PROVINCE } from "./province.ts";
import type { World } from "./world.ts";

const STAFF = `姓名,用户名,机构,部门,角色,文件权限,分析次数
示例审查员丙,reviewer3,,公平竞争审查科,审查人员,本机构,100
示例起草员丙,drafter3,示例市商务局,外贸科,起草人员,本人,20
示例起草员丁,drafter4,示例市商务局,政策法规科,起草人员,本人,20
示例县管理员,county-admin,示例县市场监督管理局,办公室,机构管理员,本机构,50
示例调离人员,leaver,,办公室,起草人员,本人,0
`;

/** Numbers that begin with 140 are kept for devices, so this is nobody's phone. */
const TRIAL_PHONE = "14000000001";

/** The root's name and region, imported staff, one who has left, an API key, and a trial account with an invitation. */
export async function addStaff({ services, offices, people: { admin, cityAdmin } }: World): Promise<void> {
  const { db } = services.platform;
  const { id, version } = offices.province;
  await admin.call(api.institutions.update, { id, version, name: "示例省市场监督管理局", level: 1, region: PROVINCE });
  await admin.call(api.site.saveDefaultCity, { siteCity: PROVINCE });

  const institutionId = offices.city.id;
  const sheet = { institutionId, fileId: await uploadFile(cityAdmin, "示例名单.csv", STAFF) };
  const { ready } = await cityAdmin.call(api.users.previewImport, sheet);
  const { passwords: accounts } = await cityAdmin.call(api.users.import, { ...sheet, count: ready.length });
  for (const account of accounts) {
    if (account.userName === "leaver") await cityAdmin.call(api.users.disable, { id: account.id });
  }

  // Its secret is dropped here, so nobody can use it.
  await cityAdmin.call(api.apiKeys.create, { name: "示例办公系统", userName: "drafter3", scope: "review" });

  // Registering takes a code sent by SMS, so this one account is made directly.
  const person = { displayName: "示例试用用户", phone: TRIAL_PHONE };
  const personal = await createInstitution(db, { name: person.displayName, level: 4, isPersonal: true });
  await createUser(db, { ...person, userName: "trial", institutionId: personal.id, roles: [] });
  await cityAdmin.call(api.invitations.send, { ...person, institutionId, roles: ["drafter"] });
}
