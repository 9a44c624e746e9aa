import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  learningRecord: { zh: "学习记录", en: "Learning record" },
  title: { zh: "用户详情", en: "A user's details" },
  details: { zh: "资料与权限", en: "Details and rights" },
  hiddenMenus: { zh: "隐藏的菜单", en: "Screens to hide" },
  hiddenMenusHint: {
    zh: "菜单由角色决定。勾选的功能即使角色允许也不能使用。",
    en: "The roles decide the menu. A ticked screen cannot be used, whatever the roles allow.",
  },
  regionsField: { zh: "负责的地区", en: "Regions in their charge" },
  regionsHint: { zh: "留空即为所在机构的地区。", en: "Blank means their institution's region. " },
  quotaFromAbove: {
    zh: "本机构管理员的额度由上级机构增加。",
    en: "Only an institution above can raise an administrator's quota.",
  },
  account: { zh: "账号", en: "Account" },
  createdAt: { zh: "创建于 {time}", en: "Created {time}" },
  lockedUntil: { zh: "因多次登录失败，锁定至 {time}。", en: "Locked after failed sign-ins, until {time}." },
  noPassword: { zh: "尚未设置密码，只能用短信验证码登录。", en: "It has no password, and signs in by SMS alone." },
  ownAccount: {
    zh: "这是您自己的账号，须由另一名管理员重置、停用或删除。",
    en: "This is your own account. Only another administrator can reset, disable or remove it.",
  },
  appointed: {
    zh: "这是{power}的账号，只能由运维人员通过命令行更改。",
    en: "{power}: only the operator can change this account, from the command line.",
  },
  logAbout: { zh: "查看涉及此账号的记录", en: "See the entries about this account" },
  log: { zh: "查看操作记录", en: "See what they did" },
  unlock: { zh: "解锁", en: "Unlock" },
  unlocked: { zh: "账号已解锁。", en: "The account was unlocked." },
  enable: { zh: "启用", en: "Enable" },
  enabled: { zh: "账号已启用。", en: "The account was enabled." },
  disable: { zh: "停用", en: "Disable" },
  disableWarning: {
    zh: "该用户会立即退出登录，且不能再登录。其文件和记录保留，可以随时重新启用。",
    en: "They are signed out at once, and cannot sign in again. Their documents and records stay, and you can enable the account at any time.",
  },
  disabled: {
    zh: "账号已停用。如其还有未办结的工作，请办理移交。",
    en: "The account was disabled. If it has open work, hand that over.",
  },
  handOver: { zh: "移交工作", en: "Hand over work" },
  successor: { zh: "接收人", en: "Who takes it over" },
  colleague: { zh: "{name}（{userName}，{roles}）", en: "{name} ({userName}; {roles})" },
  handOverWarning: {
    zh: "其名下的文件和未办结的工作全部转给接收人，不能撤销。已作出的决定仍署原名。接收人须具备办理这些工作的角色。",
    en: "All of their documents and open work pass to this colleague, for good. Past decisions keep their name. The colleague needs the roles that the work calls for.",
  },
  handedOver: { zh: "工作已移交，并已通知接收人。", en: "The work was handed over, and the colleague was told." },
  removeWarning: {
    zh: "账号及其消息、学习记录等个人数据将被删除，不能恢复。已有文件或工作记录的账号不能删除，请改为停用。",
    en: "The account goes for good, with what is its own, such as messages and learning. One with files or a record of work cannot be removed: disable it instead.",
  },
  removed: { zh: "账号已删除。", en: "The account was removed." },
  clearApp: { zh: "清除身份验证器", en: "Clear the authenticator" },
  clearAppWarning: {
    zh: "请先核实是本人提出的。清除后，此账号在所有设备上退出，原有的动态码和恢复码作废。",
    en: "First make sure that the request is their own. The account is signed out everywhere, and its app and recovery codes stop working.",
  },
  appCleared: { zh: "身份验证器已清除。", en: "The authenticator is cleared." },
  link: { zh: "关联统一身份", en: "Link single sign-on" },
  linkWarning: {
    zh: "持有此身份的人即可登录此账号。用户首次尝试统一身份认证时会看到自己的身份标识。留空则取消关联。",
    en: "Whoever holds this identity can sign in to the account. Users see their identifier when they first try single sign-on. Leave it empty to remove the link.",
  },
  subject: { zh: "身份标识", en: "Identifier" },
  linked: { zh: "统一身份标识：{subject}", en: "Single sign-on identifier: {subject}" },
});
