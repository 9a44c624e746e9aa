import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  invite: { zh: "邀请试用用户", en: "Invite a trial user" },
  phoneHint: { zh: "对方注册试用账号时所用的号码。", en: "The one that they registered with." },
  send: { zh: "发送邀请", en: "Send the invitation" },
  sent: {
    zh: "邀请已发送到对方的消息中心，{days} 天内有效。",
    en: "The invitation is in their messages, and holds for {days} days.",
  },
  table: { zh: "邀请列表", en: "List of invitations" },
  keyword: { zh: "姓名或手机号", en: "Name or phone" },
  sentAt: { zh: "邀请时间", en: "Sent" },
  withdraw: { zh: "撤回", en: "Withdraw" },
  withdrawn: { zh: "邀请已撤回。", en: "The invitation was withdrawn." },
  none: { zh: "还没有发出邀请", en: "No invitations yet" },
  noneAdvice: {
    zh: "同事已用手机号自行注册的，可以邀请其带着已有文件加入本机构。",
    en: "If a colleague has registered by SMS, invite them to join with the documents that they have.",
  },
});

export const invitationStateNames = catalogue({
  pending: { zh: "待答复", en: "Awaiting an answer" },
  accepted: { zh: "已接受", en: "Accepted" },
  declined: { zh: "已谢绝", en: "Declined" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
  expired: { zh: "已过期", en: "Expired" },
});
