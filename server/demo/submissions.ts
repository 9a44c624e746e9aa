import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { type AttachmentKind, attachmentKindNames } from "#contract/review/submissions/values.ts";
import { writeDocx } from "#formats/write/docx.ts";
import { type Acting, reviewFile, uploadFile } from "../direct-client.ts";
import type { World } from "./world.ts";

const TITLE = "示例市支持会展业发展若干措施（送审稿）";
const ARTICLES = [
  "第一条 为促进会展业发展，结合本市实际，制定本措施。",
  "第二条 对从市外迁入并在本市注册纳税的会展企业，给予一次性落户奖励50万元。",
  "第三条 政府主办展会的搭建服务，同等条件下优先选用本市企业。",
  "第四条 本措施自发布之日起施行，有效期三年。",
];
const REVISED = ARTICLES.with(1, "第二条 市商务局为各类办展企业提供政策咨询服务。");

const EMERGENCY = [
  "第一条 为保障汛期受灾群众基本生活，制定本办法。",
  "第二条 汛期全市救灾帐篷的储运业务，统一由示例市物资储备有限公司承担。",
];

const HOMESTAYS = ["第一条 为促进民宿发展，制定本措施。", "第二条 外地企业在本市经营民宿的，须在本市设立分支机构。"];
const E_COMMERCE = [
  "第一条 为促进电子商务发展，制定本措施。",
  "第二条 对从市外迁入并在本市注册纳税的电商企业，给予一次性落户奖励30万元。",
];
const NIGHT_TRADE = ["第一条 为便利夜间消费，制定本方案。", "第二条 市商务局为各类经营者提供政策咨询服务。"];

/** A draft that was returned, objected to, revised and sent again, and one that ended in a letter under an exception. */
export async function addSubmissions(world: World): Promise<void> {
  const { people, offices } = world;
  const { drafter, housingDrafter, reviewer } = people;
  const submit = (by: Acting, documentId: string, explanation: string): Promise<{ id: string }> =>
    by.call(api.submissions.submit, {
      documentId,
      reviewerId: offices.city.id,
      explanation,
      firstOpinion: "经初审，部分条款可能影响公平竞争，提请审查。",
    });
  async function confirmAll(id: string): Promise<void> {
    for (const finding of await reviewer.call(api.documents.findings, { id }))
      await reviewer.call(api.documents.decide, { findingId: finding.id, decision: "confirmed" });
  }

  const first = await reviewFile(drafter, "会展措施.docx", await docxOf(TITLE, ARTICLES));
  const { id } = await submit(drafter, first, "依据本市会展业发展规划起草。");
  await confirmAll(first);
  await reviewer.call(api.submissions.sendBack, {
    id,
    lacking: ["uptake"],
    answer: "起草说明缺少听取利害关系人意见的情况，请补正。",
  });
  for (const { id: findingId } of (await drafter.call(api.documents.findings, { id: first })).slice(-1))
    await drafter.call(api.documents.object, { findingId, reason: "该条仅在同等条件下适用，请再予斟酌。" });
  const fileId = await uploadFile(drafter, "会展措施（修改稿）.docx", await docxOf(TITLE, REVISED));
  const { documentId: second } = await drafter.call(api.documents.revise, { id: first, fileId, noStateSecrets: true });
  for await (const _ of drafter.stream(api.files.watchProgress, { ids: [second] }));
  await submit(drafter, second, "依据本市会展业发展规划起草。已书面征求行业协会意见，并据此修改第二条。");

  const title = "示例市汛期救灾物资保障办法（送审稿）";
  const documentId = await reviewFile(housingDrafter, "救灾物资保障办法.docx", await docxOf(title, EMERGENCY));
  await housingDrafter.call(api.particulars.save, {
    documentId,
    version: 0,
    documentType: 2,
    governmentLevel: 2,
    sector: "仓储物流",
    consulted: ["stakeholders"],
    consultation: "已召开物流企业座谈会，未收到反对意见。",
    ground: 3,
    effect: "第二条指定单一企业承担储运，汛期内其他企业不能承接该项业务。",
    reasons: "第二条的安排系汛期救灾所必需。",
    noAlternative: "汛期内只有该企业的仓库能在两小时内覆盖全市，重新招标无法及时完成。",
    endsOn: daysAfter(dayOf(new Date()), 20),
    termReason: "期限与本市汛期一致，汛期结束即恢复公开竞争。",
    isCheckedThrough: true,
  });
  await submit(housingDrafter, documentId, "依据本市防汛预案起草，已听取物流企业意见。");
  await confirmAll(documentId);
  const { text, basis, version } = await reviewer.call(api.letters.get, { documentId });
  const editorId = crypto.randomUUID();
  await reviewer.call(api.letters.save, { ...text, documentId, basis, version, editorId, conclusion: "exception" });
  await reviewer.call(api.letters.issue, { documentId, version: version + 1 });

  await addOtherStates(world);
}

/** A case that came on paper and was returned, one that awaits its revision, and one that was withdrawn. */
async function addOtherStates({ people: { drafter, reviewer, colleague }, offices }: World): Promise<void> {
  const attachment = async (
    by: Acting,
    kind: AttachmentKind,
    text: string,
  ): Promise<{ kind: AttachmentKind; fileId: string }> => {
    const name = attachmentKindNames[kind].zh;
    return { kind, fileId: await uploadFile(by, `${name}.docx`, await docxOf(name, [text])) };
  };
  const paper = await reviewer.call(api.submissions.register, {
    fileId: await uploadFile(
      reviewer,
      "民宿措施.docx",
      await docxOf("示例市促进民宿发展若干措施（送审稿）", HOMESTAYS),
    ),
    noStateSecrets: true,
    drafter: "示例市文化和旅游局",
    attachments: [await attachment(reviewer, "explanation", "依据本市旅游业发展规划起草。")],
  });
  for await (const _ of reviewer.stream(api.files.watchProgress, { ids: [paper.documentId] }));
  await reviewer.call(api.submissions.sendBack, { id: paper.id, lacking: ["uptake", "firstOpinion"] });

  const documentId = await reviewFile(
    drafter,
    "电商措施.docx",
    await docxOf("示例市支持电子商务发展若干措施（送审稿）", E_COMMERCE),
  );
  const { id } = await drafter.call(api.submissions.submit, {
    documentId,
    reviewerId: offices.city.id,
    attachments: [
      await attachment(drafter, "explanation", "依据本市商务发展规划起草，已听取平台企业意见并采纳两条。"),
      await attachment(drafter, "firstOpinion", "经对照审查标准，第二条可能影响公平竞争。"),
    ],
  });
  await reviewer.call(api.submissions.arrange, { id, handlerId: colleague.id });
  await colleague.call(api.submissions.findComplete, { id });
  for (const finding of await colleague.call(api.documents.findings, { id: documentId }))
    await colleague.call(api.documents.decide, { findingId: finding.id, decision: "confirmed" });
  await colleague.call(api.submissions.conclude, { id, conclusion: "revise", answer: "请删除第二条的迁入条件。" });
  await colleague.call(api.submissions.arrange, { id, deadline: daysAfter(dayOf(new Date()), 14) });

  const early = await reviewFile(
    drafter,
    "夜间经济.docx",
    await docxOf("示例市发展夜间经济工作方案（送审稿）", NIGHT_TRADE),
  );
  const statements = { explanation: "依据年度工作计划起草。", firstOpinion: "未发现影响公平竞争的内容。" };
  const sent = await drafter.call(api.submissions.submit, {
    ...statements,
    documentId: early,
    reviewerId: offices.city.id,
  });
  await drafter.call(api.submissions.withdraw, sent);
}

export function docxOf(title: string, articles: readonly string[]): Promise<Uint8Array> {
  const body = articles.map((text) => ({ type: "body", text }) as const);
  return writeDocx({ title, author: "", parts: [{ type: "title", text: title }, ...body] });
}
