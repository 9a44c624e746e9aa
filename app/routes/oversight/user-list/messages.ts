import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  add: { zh: "新建用户", en: "Add a user" },
  import: { zh: "批量导入", en: "Import users" },
  table: { zh: "用户列表", en: "List of users" },
  keyword: { zh: "姓名、用户名或手机号", en: "Name, user name or phone" },
  role: { zh: "角色", en: "Role" },
  pick: { zh: "选择", en: "Pick" },
  pickUser: { zh: "选择 {name}", en: "Pick {name}" },
  resetPicked: { zh: "重置所选用户的密码", en: "Reset the picked users' passwords" },
  nonePicked: { zh: "请先在列表中勾选用户。", en: "Tick the users in the list first." },
});
