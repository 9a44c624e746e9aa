import { api } from "#contract/index.ts";
import type { MendingCard } from "#contract/review/mending/endpoints.ts";
import { reviewFile } from "../direct-client.ts";
import { docxOf } from "./submissions.ts";
import type { World } from "./world.ts";

const ARTICLES = [
  "第一条 为促进冷链物流发展，制定本措施。",
  "第二条 对从市外迁入并在本市注册纳税的冷链企业，给予一次性落户奖励80万元。",
  "第三条 全市冷链配送业务，统一由示例市冷链运输有限公司承担。",
  "第四条 外地企业在本市经营冷库的，须在本市设立分支机构。",
];

/** A returned draft that was mended and sent again with its 采纳情况, and one that is being mended. */
export async function addMending({ people: { drafter, reviewer }, offices }: World): Promise<void> {
  async function cardsOf(id: string): Promise<MendingCard[]> {
    const { problems } = await drafter.call(api.mending.page, { id });
    return problems.flatMap(({ findings }) => findings).sort((a, b) => a.number - b.number);
  }
  const targetOf = (id: string, card: MendingCard): { id: string; target: string; version: string } => ({
    id,
    target: card.id,
    version: card.version,
  });

  const id = await reviewFile(
    drafter,
    "冷链措施.docx",
    await docxOf("示例市支持冷链物流发展若干措施（送审稿）", ARTICLES),
  );
  const sent = await drafter.call(api.submissions.submit, {
    documentId: id,
    reviewerId: offices.city.id,
    explanation: "依据本市物流业发展规划起草，已听取冷链企业意见。",
    firstOpinion: "经初审，部分条款可能影响公平竞争，提请审查。",
  });
  await reviewer.call(api.submissions.sendBack, { id: sent.id, answer: "请对照审查结果修改后再送。" });
  for (const card of await cardsOf(id)) {
    const target = targetOf(id, card);
    if (card.original.includes("分支机构"))
      await drafter.call(api.mending.keep, { ...target, reason: "冷库须就地接受安全检查，请审查机构再予斟酌。" });
    else if (card.offer !== null) await drafter.call(api.mending.accept, target);
    else await drafter.call(api.mending.edit, { ...target, wording: "市商务局为各类经营者提供政策咨询服务。" });
  }
  const { version } = await drafter.call(api.mending.page, { id });
  const { documentId } = await drafter.call(api.mending.finish, { id, version });
  for await (const _ of drafter.stream(api.files.watchProgress, { ids: [documentId] }));
  await drafter.call(api.submissions.submit, { documentId });

  const articles = ARTICLES.map((article) => article.replaceAll("冷链", "仓储"));
  const begun = await reviewFile(
    drafter,
    "仓储措施.docx",
    await docxOf("示例市支持仓储业发展若干措施（草案）", articles),
  );
  for (const card of (await cardsOf(begun)).slice(0, 1))
    await drafter.call(api.mending.edit, { ...targetOf(begun, card), wording: "" });
}
