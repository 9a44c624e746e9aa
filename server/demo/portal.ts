import { eq } from "drizzle-orm";
import { dayOf, daysAfter, startOfDay, weekdayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { news } from "#schema/common/news.ts";
import { visitDays } from "#schema/reporting/public-portal.ts";
import { seededChance } from "./history/chance.ts";
import type { World } from "./world.ts";

/** The oldest first. One without `daysAgo` stays a draft. */
const NEWS: readonly { daysAgo?: number; title: string; body: string[] }[] = [
  {
    daysAgo: 160,
    title: "示例省公平竞争审查平台覆盖全省各市",
    body: ["全省各市已接入审查平台，起草单位可在线初审、送审，并查看审查意见。"],
  },
  {
    daysAgo: 95,
    title: "样本市推行政策措施“起草即审查”",
    body: ["样本市要求各单位在征求意见前先行自查，把问题解决在文件出台之前。"],
  },
  {
    daysAgo: 58,
    title: "关于畅通公平竞争审查举报渠道的公告",
    body: [
      "经营者认为政策措施排除、限制竞争的，可以向所在地市场监督管理部门反映。",
      "受理单位对举报人的信息予以保密。",
    ],
  },
  {
    daysAgo: 31,
    title: "示例市开展招商引资政策专项清理",
    body: ["本次清理重点核查与企业迁入、注册、纳税挂钩的奖励条款，发现问题的限期修订或废止。"],
  },
  {
    daysAgo: 12,
    title: "全省公平竞争审查业务培训班在范例市举办",
    body: [
      "培训围绕审查标准、例外规定的适用和审查结论的撰写展开，各市、县的审查人员和起草人员参加。",
      "参训人员分组审查了模拟文件，并就政府采购中的资格条件设置交流了做法。",
    ],
  },
  {
    daysAgo: 3,
    title: "示例省部署新一轮现行政策措施抽查",
    body: [
      "为巩固清理成果，示例省市场监督管理局将对各市现行政策措施开展随机抽查，重点关注市场准入、招标投标和财政奖补。",
      "抽查发现的问题经核实后，以工单形式交起草单位整改。整改是否完成、是否及时，计入所在地区的公平竞争指数。",
    ],
  },
  { title: "关于报送年度审查工作总结的通知", body: ["请各单位认真总结本年度审查工作，通过数据报送功能按时提交。"] },
];

const FICTION = "（本条为虚构的示例内容。）";

/** Half a year of news, and of visits. */
export async function addPortal({ services, people: { admin } }: World): Promise<void> {
  const { db } = services.platform;
  const today = dayOf(new Date());
  for (const { daysAgo, title, body } of NEWS) {
    const { id } = await admin.call(api.news.create, { title, body: [...body, FICTION].join("\n") });
    if (daysAgo === undefined) continue;
    await admin.call(api.news.publish, { id });
    await db
      .update(news)
      .set({ publishedAt: startOfDay(today, -daysAgo) })
      .where(eq(news.id, id));
  }

  const chance = seededChance(20_250_420);
  const days = Array.from({ length: 180 }, (_, ago) => daysAfter(today, -ago));
  await db
    .insert(visitDays)
    .values(days.map((day) => ({ day, visits: weekdayOf(day) < 5 ? chance.between(90, 210) : chance.between(8, 30) })))
    .onConflictDoNothing();
}
