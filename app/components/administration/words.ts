import { useT } from "#app/components/words.ts";
import { type Role, roleNames } from "#contract/common/people.ts";
import { catalogue } from "#contract/common/wording.ts";

/** Words that several screens of user management use. */
export const words = catalogue({
  title: { zh: "用户管理", en: "User management" },
  users: { zh: "用户", en: "Users" },
  institutions: { zh: "机构", en: "Institutions" },
  departments: { zh: "部门", en: "Departments" },
  invitations: { zh: "邀请", en: "Invitations" },
  trials: { zh: "试用账号", en: "Trial accounts" },
  keys: { zh: "API 密钥", en: "API keys" },
  back: { zh: "返回用户列表", en: "Back to users" },
  name: { zh: "姓名", en: "Name" },
  userName: { zh: "用户名", en: "User name" },
  phone: { zh: "手机号", en: "Phone number" },
  phoneHint: { zh: "用于短信登录和找回密码。", en: "For signing in and resetting the password by SMS." },
  institution: { zh: "机构", en: "Institution" },
  department: { zh: "部门", en: "Department" },
  departmentHint: { zh: "该机构还没有的部门会自动添加。", en: "One that the institution lacks is added." },
  roles: { zh: "角色", en: "Roles" },
  rolesHint: {
    zh: "起草人员自查并送审；审查人员另可作出结论、监督下级机构；专家应邀提供意见；机构管理员可办理全部事项，未实行三员分立时还管理用户。",
    en: "A drafter checks and submits drafts. A reviewer also concludes them and supervises those beneath. An expert gives opinions. An administrator does all of that, and manages users unless the three administrators are separate.",
  },
  filePermission: { zh: "文件权限", en: "File permission" },
  quota: { zh: "大模型分析次数", en: "Model analyses" },
  quotaExpiresOn: { zh: "有效期至", en: "Last day to use them" },
  until: { zh: "至 {day}", en: "until {day}" },
  state: { zh: "状态", en: "State" },
  remove: { zh: "删除", en: "Remove" },
  saved: { zh: "已保存。", en: "Saved." },
  awaitsSecurity: {
    zh: "新账号是只能查看本人文件的起草人员，处于停用状态。其角色、启用和密码由安全管理员办理。",
    en: "A new account is a drafter with their own files, and is disabled. The security administrator sets its roles, enables it and gives it a password.",
  },
  noMatch: { zh: "没有符合条件的记录", en: "Nothing matches" },
  noMatchAdvice: { zh: "请放宽或清除查询条件。", en: "Loosen the filters, or clear them." },
  separator: { zh: "、", en: ", " },
  resetWarning: {
    zh: "原密码立即失效，已登录的会话立即退出。新密码只显示一次。",
    en: "The old password stops working and every session ends at once. The new password is shown only once.",
  },
  reset: { zh: "重置密码", en: "Reset password" },
});

export const stateNames = catalogue({
  active: { zh: "正常", en: "Active" },
  locked: { zh: "已锁定", en: "Locked" },
  disabled: { zh: "已停用", en: "Disabled" },
});

export function useRoleList(): (roles: readonly Role[]) => string {
  const t = useT();
  return (roles) => roles.map((role) => t(roleNames[role])).join(t(words.separator));
}
