import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  add: { zh: "新建部门", en: "Add a department" },
  rename: { zh: "更名", en: "Rename" },
  renameTitle: { zh: "部门更名", en: "Rename the department" },
  name: { zh: "部门名称", en: "Department's name" },
  table: { zh: "部门列表", en: "List of departments" },
  of: { zh: "{name}的部门", en: "Departments of {name}" },
  none: { zh: "该机构还没有部门", en: "This institution has no departments" },
  noneAdvice: {
    zh: "部门用于给用户分组，不影响权限。可以在此新建，也可以在新建用户时填写。",
    en: "Departments group users, and change no rights. Add one here, or name it when you add a user.",
  },
  removeTitle: { zh: "删除部门", en: "Remove the department" },
  removeWarning: {
    zh: "其中的用户仍留在机构中，不再属于任何部门。",
    en: "Its users stay in the institution, in no department.",
  },
  removed: { zh: "部门已删除。", en: "The department was removed." },
});
