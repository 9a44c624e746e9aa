import { api } from "#contract/index.ts";
import type { World } from "./world.ts";

export async function addFeedback({ people: { admin, drafter, reviewer } }: World): Promise<void> {
  await drafter.call(api.feedback.send, { type: "idea", content: "希望审查记录可以按科室筛选。", page: "/increment" });
  await reviewer.call(api.feedback.send, {
    type: "other",
    content: "扫描件识别较慢，是否有办法加快？",
    page: "/detail",
  });
  const [latest] = (await admin.call(api.feedback.inbox, {})).records;
  if (latest)
    await admin.call(api.feedback.answer, {
      id: latest.id,
      answer: "扫描件需要逐页识别。如有电子版，请直接上传电子版。",
    });
}
