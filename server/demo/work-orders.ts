import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { uploadFile } from "../direct-client.ts";
import type { World } from "./world.ts";

const REVISED_NOTICE = [
  "示例市商务局关于促进汽车消费的通知（修订）",
  "一、活动期间，个人消费者购买新能源汽车的，每辆给予3000元补贴。",
  "二、参加活动的销售企业须在本市注册并纳入本市限额以上统计。",
  "三、补贴资金按申请时间先后发放，发完为止。",
];

/** One order that waits for its unit, one whose revised text still has a fault, and complaints at each step. */
export async function addWorkOrders({ people, offices }: World): Promise<void> {
  const { reviewer, drafter, expert } = people;
  const today = dayOf(new Date());

  async function orderOn(keyword: string, unitId: string, days: number): Promise<{ id: string }> {
    const [document] = (await reviewer.call(api.files.listVisible, { keyword })).records;
    if (!document) throw new Error(`The demo has no document about ${keyword}`);
    const owner = unitId === offices.commerce.id ? drafter : people.housingDrafter;
    const findingIds = (await reviewer.call(api.documents.findings, { id: document.id })).map(({ id }) => id);
    for (const findingId of findingIds) await owner.call(api.documents.decide, { findingId, decision: "confirmed" });
    return reviewer.call(api.workOrders.issue, {
      title: `《${document.title}》整改`,
      request: "请对照所列问题研究处理，并按期反馈处理方式和有关材料。",
      dueOn: daysAfter(today, days),
      ...{ documentId: document.id, findingIds, unitId },
    });
  }

  await orderOn("示例市建筑市场信用管理办法", offices.housing.id, 2);
  await drafter.call(api.workOrders.answer, {
    ...(await orderOn("示例市商务局关于促进汽车消费的通知", offices.commerce.id, 20)),
    handling: 1,
    text: "已删去对本市企业所产车辆增加补贴的规定，修订文本见附件。",
    revisedFileId: await uploadFile(drafter, `${REVISED_NOTICE[0]}.txt`, REVISED_NOTICE.join("\n")),
    noStateSecrets: true,
  });

  await people.admin.call(api.complaints.setReceiver, { name: offices.city.name });
  await reviewer.call(api.complaints.send, {
    subject: "示例市共享单车投放管理办法",
    wording: "示例举报：该办法只给在本市设立子公司的企业分配投放额度。",
  });
  const { id: complaintId } = await reviewer.call(api.complaints.record, {
    subject: "示例县的招商补贴",
    wording: "示例来电：听说补贴只发给本地企业。",
    receivedOn: today,
  });
  await reviewer.call(api.complaints.askForMore, { id: complaintId, text: "请提供文件的名称或文号。" });

  const settled = {
    subject: "示例市农机购置补贴目录",
    wording: "示例来信：补贴目录只收本市企业的产品。",
    receivedOn: today,
  };
  const accepted = await reviewer.call(api.complaints.record, settled);
  const inquiry = await reviewer.call(api.workOrders.issueOnComplaint, {
    ...settled,
    complaintId: accepted.id,
    title: "农机购置补贴目录核查",
    request: "请说明目录的遴选条件。",
    unitId: offices.commerce.id,
    dueOn: daysAfter(today, 15),
  });
  await reviewer.call(api.workOrders.close, {
    ...inquiry,
    version: 1,
    overwrite: true,
    outcome: 2,
    text: "已删去产地限制。",
  });
  await reviewer.call(api.complaints.reply, { id: accepted.id, text: "经核查属实，目录已向外地企业的产品开放。" });

  const { id } = await reviewer.call(api.workOrders.issueOnComplaint, {
    title: "家电以旧换新活动限定参与商户问题核查",
    request: "有反映称，家电以旧换新活动只允许在本市注册的商户参加。请说明情况，并提供活动方案和公平竞争审查材料。",
    unitId: offices.commerce.id,
    dueOn: daysAfter(today, 15),
    complainant: "示例电器有限公司",
    contact: "contact@example.com",
    wording: "我公司在本市设有门店，因注册地在外市，报名参加以旧换新活动被拒绝。",
    receivedOn: daysAfter(today, -3),
    fileIds: [
      await uploadFile(reviewer, "示例电器有限公司来信.txt", "示例来信：我公司报名参加以旧换新活动被拒绝，请予核查。"),
    ],
  });
  await reviewer.call(api.workOrders.addNote, {
    id,
    text: "已电话回访举报人，其要求不向商务局透露身份。",
    isInternal: true,
  });
  await reviewer.call(api.workOrders.askExpert, {
    id,
    expertId: expert.id,
    text: "以便于核销补贴为由要求本地注册，是否合理？",
  });
  await expert.call(api.workOrders.giveOpinion, {
    id,
    text: "核销可以通过销售凭证完成，与注册地无关，不宜作为参加条件。",
  });
}
