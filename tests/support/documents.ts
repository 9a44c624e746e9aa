import { api } from "#contract/index.ts";
import { reviewFile } from "#server/direct-client.ts";

export const LOCAL_REWARD = "对从市外迁入并在本市注册纳税的企业，给予一次性落户奖励100万元。";
export const NAMED_SUPPLIER = "全市建筑垃圾清运业务，统一由市城建发展有限公司承担。";
export const LAWFUL = "市财政局负责资金保障，并于每年三月底前完成上一年度的绩效评价。";

/** Two unlawful articles, and between them a lawful one. */
export function policyText(title = "测试市产业发展若干措施") {
  return [title, `第一条 ${LOCAL_REWARD}`, `第二条 ${LAWFUL}`, `第三条 ${NAMED_SUPPLIER}`].join("\n");
}

/** Two problems: this many rewards for moving here, and then one named supplier. */
export function rewardsText(count: number, lead = () => "") {
  const rewards = Array.from({ length: count }, (_, index) => lead() + LOCAL_REWARD.replace("100", `${index + 1}`));
  return ["测试市若干措施", ...[...rewards, NAMED_SUPPLIER].map((text, index) => `第${index + 1}条 ${text}`)].join(
    "\n",
  );
}

/** Uploads a file as this user, waits for its analysis, and gives its record with the findings of its first part. */
export async function reviewed(
  user,
  content: string | Uint8Array = policyText(),
  { name = "政策.txt", ...details } = {},
) {
  const id = await reviewFile(user, name, content, details);
  return {
    ...(await user.call(api.documents.record, { id })),
    findings: await user.call(api.documents.findings, { id }),
  };
}

export async function bytesOf(download: Promise<{ content: AsyncIterable<Uint8Array> }>) {
  const chunks = [];
  for await (const chunk of (await download).content) chunks.push(chunk);
  return Buffer.concat(chunks);
}
