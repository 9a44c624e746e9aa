/** What a sheet of users may say. The first heading of each column is the template's. */
import type { Column } from "#api/common/sheets/index.ts";
import { type FilePermission, ROLES, type Role, roleNames } from "#contract/common/people.ts";

export const COLUMNS = {
  displayName: {
    headings: ["姓名", "用户姓名", "人员姓名", "真实姓名", "名字", "Name", "Full name"],
    isRequired: true,
  },
  userName: { headings: ["用户名", "登录名", "登录账号", "用户账号", "账号", "帐号", "User name", "Login"] },
  phone: {
    headings: [
      "手机号",
      "手机号码",
      "手机",
      "移动电话",
      "联系电话",
      "联系方式",
      "电话",
      "Phone",
      "Phone number",
      "Mobile",
    ],
  },
  institutionId: {
    headings: ["机构", "机构名称", "所属机构", "单位", "单位名称", "所属单位", "所在单位", "工作单位", "Institution"],
  },
  department: { headings: ["部门", "所属部门", "所在部门", "部门名称", "科室", "处室", "Department"] },
  roles: { headings: ["角色", "用户角色", "Role", "Roles"] },
  filePermission: { headings: ["文件权限", "File permission"] },
  quota: { headings: ["分析次数", "模型分析次数", "额度", "Quota"] },
  quotaExpiresOn: { headings: ["有效期至", "有效期", "到期日", "到期日期", "Expires", "Expiry"] },
} satisfies Record<string, Column>;

export type ColumnKey = keyof typeof COLUMNS;

const SHORT_ROLE_NAMES: Record<Role, string[]> = {
  drafter: ["起草", "起草人", "起草员"],
  reviewer: ["审查", "审查人", "审查员"],
  expert: [],
  administrator: ["管理员", "administrator", "admin"],
};

/** A blank cell means a drafter. Undefined if any of the words is no role. */
export function rolesIn(cell: string): Role[] | undefined {
  const words = cell
    .toLowerCase()
    .replace("institution administrator", "administrator")
    .split(/[\s,，、;；/|+和兼]+/)
    .filter(Boolean);
  const roles = words.flatMap((word) =>
    ROLES.filter((role) => [role, roleNames[role].zh, ...SHORT_ROLE_NAMES[role]].includes(word)),
  );
  if (roles.length < words.length) return undefined;
  return roles.length > 0 ? roles : ["drafter"];
}

/** A blank cell means the user's own files. */
export function permissionIn(cell: string): FilePermission | undefined {
  if (/^(1|本人(文件)?|个人|own( files)?)?$/i.test(cell)) return 1;
  return /^(2|本?(机构|单位)(全部)?(文件)?|全部|institution|all)$/i.test(cell) ? 2 : undefined;
}

/** Without the separators or the ".0" that a program added. 1.38E+10 stays as it is, since its last digits are lost. */
export function digitsIn(cell: string): string {
  return cell
    .replace(/^\d{1,3}([,\s]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""))
    .replace(/^(\d+)\.0{1,2}$/, "$1");
}
