import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "加入机构的邀请", en: "Invitation to join" },
  lead: { zh: "{inviter} 于 {time} 邀请您加入 {office}。", en: "{inviter} invited you to join {office} on {time}." },
  documents: {
    zh: "接受后，您试用期间的 {count} 份文件及其建议函将作为草案归入该机构。它们仍在您名下，但有权查看本机构全部文件的同事也能查看和修改。",
    en: "If you accept, the documents of your trial ({count}) and their letters pass to the institution, as drafts. They stay yours, but colleagues who may see all of its files can read and change them.",
  },
  tidy: { zh: "先删除不想带入的文件", en: "First remove any that should not come along" },
  control: {
    zh: "此后您的账号由该机构及其上级的管理员管理，不能再退回试用账号。如不认识邀请人，请谢绝。",
    en: "From then on, its administrators and those above manage your account, and it cannot go back to a trial. Decline if you do not know who invited you.",
  },
  awaitsSecurity: {
    zh: "接受后您将退出登录，待安全管理员启用您的账号后才能再次登录。",
    en: "Accepting signs you out, and you can sign in again once the security administrator has enabled your account.",
  },
  expires: { zh: "邀请有效期至 {time}。", en: "The invitation holds until {time}." },
  accept: { zh: "接受并加入", en: "Accept and join" },
  decline: { zh: "谢绝", en: "Decline" },
  accepted: { zh: "您已加入该机构。", en: "You have joined the institution." },
  declined: { zh: "您已谢绝该邀请。", en: "You declined this invitation." },
  withdrawn: { zh: "该邀请已被撤回。", en: "This invitation was withdrawn." },
  expired: {
    zh: "该邀请已过期。如仍想加入，请联系邀请人重新发送。",
    en: "This invitation has expired. If you still want to join, ask for a new one.",
  },
});
