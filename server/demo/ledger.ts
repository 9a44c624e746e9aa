import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { Answer } from "#contract/oversight/ledgers/values.ts";
import type { Acting } from "../direct-client.ts";
import type { World } from "./world.ts";

/** A clean-up under way: one bureau has answered and awaits a check, and the other still owes an answer. */
export async function addLedger({ people: { reviewer, drafter, housingDrafter } }: World, id: string): Promise<void> {
  const today = dayOf(new Date());
  const note = "示例：请对照《公平竞争审查条例》逐项提出清理意见。";
  await reviewer.call(api.ledgers.issue, { id, dueOn: daysAfter(today, 10), note });

  async function say(user: Acting, keyword: string, answer: Answer, reason: string): Promise<void> {
    const { records } = await user.call(api.ledgers.measures, { id, keyword });
    const itemIds = records.map((measure) => measure.id);
    await user.call(api.ledgers.answer, { id, itemIds, answer, reason, doneOn: today });
  }
  await say(housingDrafter, "物业", "keep", "示例：只规定服务公示要求，对各类企业一视同仁。");
  await say(housingDrafter, "垃圾", "repeal", "示例：指定独家经营，已发文废止。");
  await say(drafter, "会展", "revise", "示例：已删除与迁入挂钩的奖励条款。");
  await reviewer.call(api.ledgers.drawSample, { id, size: 1 });
}
