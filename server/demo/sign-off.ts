import { createUser } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { type Acting, actAs, reviewFile } from "../direct-client.ts";
import { docxOf } from "./submissions.ts";
import type { World } from "./world.ts";

const MEASURES = {
  物流业: "第二条 对从县外迁入并在本县注册纳税的物流企业，给予一次性落户奖励20万元。",
  建筑业: "第二条 外地企业在本县承接工程的，须在本县设立分支机构。",
};

/** The county signs off in three steps. One of its letters was voided and replaced, and another awaits its signer. */
export async function addSignOff({ services, offices: { county }, people }: World): Promise<void> {
  async function person(userName: string, displayName: string): Promise<Acting> {
    const user = await createUser(services.platform.db, {
      userName,
      displayName,
      roles: ["reviewer"],
      institutionId: county.id,
      filePermission: 2,
    });
    return actAs(services, user, "zh");
  }
  const handler = people.countyReviewer;
  const checker = await person("county-checker", "示例县股长");
  const signer = await person("county-signer", "示例县局长");
  await people.cityAdmin.call(api.signOff.saveSettings, {
    institutionId: county.id,
    version: 0,
    hasPath: true,
    handle: [handler.id],
    check: [checker.id],
    sign: [signer.id],
    letterhead: "示例县公平竞争审查工作联席会议办公室",
    closing: "对本函意见有异议的，可以向我单位书面提出。",
    contact: "示例县审查员，电话：0000-0000000",
    copyTo: "示例县司法局",
  });

  async function reviewed(trade: keyof typeof MEASURES): Promise<string> {
    const articles = [`第一条 为促进${trade}发展，制定本措施。`, MEASURES[trade]];
    const file = await docxOf(`示例县支持${trade}发展若干措施（送审稿）`, articles);
    const id = await reviewFile(handler, `${trade}措施.docx`, file);
    for (const finding of await handler.call(api.documents.findings, { id }))
      await handler.call(api.documents.decide, { findingId: finding.id, decision: "confirmed" });
    return id;
  }

  async function checked(documentId: string, addressee: string): Promise<string> {
    const { text, basis, version } = await handler.call(api.letters.get, { documentId });
    const edit = { ...text, addressee, documentId, basis, version, editorId: crypto.randomUUID() };
    await handler.call(api.letters.save, { ...edit, conclusion: "revise" });
    const opinion = "第二条不符合审查标准，建议修改后出台。";
    const { id } = await handler.call(api.signOff.start, { documentId, version: version + 1, opinion });
    await checker.call(api.signOff.agree, { id, step: "check", opinion: "同意承办意见，请局长签发。" });
    return id;
  }

  const sign = (id: string): Promise<{ issued: { id: string } | null }> =>
    signer.call(api.signOff.agree, { id, step: "sign", opinion: "同意。" });

  const logistics = await reviewed("物流业");
  const { issued } = await sign(await checked(logistics, "示例县商务局"));
  if (issued) await signer.call(api.letters.void, { id: issued.id, reason: "主送机关有误。" });
  await sign(await checked(logistics, "示例县交通运输局"));
  await checked(await reviewed("建筑业"), "示例县住房和城乡建设局");
}
