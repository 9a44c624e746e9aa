import type { ChatKind } from "#contract/knowledge/chat/values.ts";

/** In Chinese whatever the interface, since the rules and the library are. */
export const EXAMPLES: Record<ChatKind, readonly string[]> = {
  review: [
    "对从市外迁入并在本市注册纳税的企业，给予一次性落户奖励100万元。",
    "招标时可以要求投标人在本地设立分公司吗？",
    "实施办法第十九条规定了哪些情形？",
  ],
  efficiency: [
    "申请人须先到所在社区盖章，再向区人社局提交申请。",
    "主管部门收到申请后，应当及时审核。各街道每周报送办理情况。",
    "办理时限应该怎么写？",
  ],
};
