import { type Caller, holdsAny, ROLES, type Role } from "./people.ts";
import type { Wording } from "./wording.ts";

export type MenuEntry = {
  path: string;
  name: Wording;
  /** The number of its icon, which is how the menu call names one. */
  icon: number;
  /** Who has it. Left out, everyone does. */
  roles?: readonly Role[];
};

/** The screens in the main menu, in order. The portal shows them, and the services check them, from this one list. */
export const MENU = [
  { path: "/todo", name: { zh: "我的待办", en: "My to-do list" }, icon: 20, roles: ROLES },
  { path: "/home", name: { zh: "监测分析", en: "Monitoring" }, icon: 1, roles: ["reviewer", "administrator"] },
  { path: "/increment", name: { zh: "快速审查", en: "Quick review" }, icon: 2 },
  {
    path: "/submissions",
    name: { zh: "送审办理", en: "Submissions" },
    icon: 12,
    roles: ["drafter", "reviewer", "administrator"],
  },
  { path: "/stock", name: { zh: "定制审查", en: "Customised review" }, icon: 3, roles: ["reviewer", "administrator"] },
  { path: "/collecting", name: { zh: "网站采集", en: "Collecting" }, icon: 31, roles: ["reviewer", "administrator"] },
  { path: "/reports", name: { zh: "审查报告", en: "Reports" }, icon: 4, roles: ["reviewer", "administrator"] },
  { path: "/search", name: { zh: "资料检索", en: "Material search" }, icon: 5 },
  {
    path: "/workOrder",
    name: { zh: "审查工单", en: "Work orders" },
    icon: 6,
    roles: ["drafter", "reviewer", "expert", "administrator"],
  },
  { path: "/idxReports", name: { zh: "指数报告", en: "Index reports" }, icon: 8, roles: ["reviewer", "administrator"] },
  {
    path: "/dataReport",
    name: { zh: "数据填报", en: "Data reporting" },
    icon: 9,
    roles: ["drafter", "reviewer", "administrator"],
  },
  { path: "/statistics", name: { zh: "统计分析", en: "Statistics" }, icon: 10, roles: ["reviewer", "administrator"] },
  {
    path: "/ruleLibrary",
    name: { zh: "本地规则", en: "Rule library" },
    icon: 15,
    roles: ["reviewer", "administrator"],
  },
  { path: "/chat", name: { zh: "大模型审查", en: "Model review" }, icon: 13 },
  { path: "/aiChat", name: { zh: "机关效能审查", en: "Efficiency review" }, icon: 14 },
  { path: "/exam", name: { zh: "在线学习", en: "Learning" }, icon: 11 },
  { path: "/userManage", name: { zh: "用户管理", en: "Users" }, icon: 7, roles: ["administrator"] },
] as const satisfies MenuEntry[];

export type MenuPath = (typeof MENU)[number]["path"];

/** An administrator can take any screen from a user but these, or the user could be left with no way in or back. */
export const FIXED_MENU_PATHS: readonly string[] = ["/todo", "/increment", "/userManage"];

export function menuOf({
  roles,
  power,
  hiddenMenus,
}: Pick<Caller, "roles" | "power"> & { hiddenMenus: readonly string[] }): MenuPath[] {
  if (power) return ["/userManage"];
  const isGiven = (entry: MenuEntry): boolean => !entry.roles || holdsAny(roles, entry.roles);
  const isTaken = (path: string): boolean => hiddenMenus.includes(path) && !FIXED_MENU_PATHS.includes(path);
  return MENU.filter((entry) => isGiven(entry) && !isTaken(entry.path)).map(({ path }) => path);
}
