import { api } from "#contract/index.ts";
import type { ChatKind } from "#contract/knowledge/chat/values.ts";
import type { Acting } from "../direct-client.ts";
import type { World } from "./world.ts";

const DRAFT_MEASURES = [
  "示例市促进会展业发展若干措施（虚构示例）",
  "第一条 为促进会展业发展，制定本措施。",
  "第二条 对从市外迁入并在本市注册纳税的会展企业，给予一次性落户奖励80万元。",
  "第三条 展会主办方可以自主选择搭建、物流等服务商。",
  "第四条 政府主办展会的搭建业务，统一由示例会展集团有限公司承担。",
];

const DRAFT_PROCEDURE = [
  "示例市户外促销活动管理办法（虚构示例）",
  "第一条 举办户外促销活动，须先到所在社区盖章，再向区商务局提交申请。",
  "第二条 已在网上提交的材料，仍须到窗口提供纸质件。",
  "第三条 区商务局收到申请后，应当及时审核。",
  "第四条 活动现场的秩序由有关部门负责。",
  "第五条 各街道每周报送活动开展情况。",
];

/** The answers are the rules' own. No model is asked, even where one is set. */
export async function addConversations({ people: { admin, reviewer } }: World): Promise<void> {
  for (const user of [admin, reviewer]) {
    await converse(user, "review", [DRAFT_MEASURES.join("\n"), "第四条为什么有问题？"]);
    await converse(user, "efficiency", [DRAFT_PROCEDURE.join("\n")]);
  }
}

async function converse(user: Acting, kind: ChatKind, messages: readonly string[]): Promise<void> {
  let id: string | undefined;
  for (const message of messages) {
    for await (const event of user.stream(api.chat[kind], { id, message, noStateSecrets: true, withoutModel: true }))
      id = event.id;
  }
}
