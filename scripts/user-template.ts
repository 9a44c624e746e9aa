// Writes the template for importing users. Run it after changing the columns: npx tsx scripts/user-template.ts
import { writeFile } from "node:fs/promises";
import { COLUMNS, type ColumnKey } from "#api/oversight/administration/import-columns.ts";
import { FIRST_QUOTA } from "#contract/common/people.ts";
import { writeSheet } from "#formats/write/sheet.ts";

const GUIDE: [column: ColumnKey, advice: string, example: string][] = [
  ["displayName", "必填。", "示例用户"],
  ["userName", "用于登录，3 到 25 个字符。留空则以手机号作用户名。", "shili01"],
  ["phone", "用于短信登录和找回密码。与用户名至少填写一项。", "11 位手机号"],
  ["institutionId", "须与系统中的机构名称一致。留空则归入上传时选择的机构。", "示例市商务局"],
  ["department", "该机构还没有的部门会自动添加。", "政策法规科"],
  ["roles", "起草人员、审查人员、专家或机构管理员，多个用顿号分隔。留空即起草人员。", "起草人员、专家"],
  ["filePermission", "“本人”或“本机构”。留空即本人。", "本人"],
  ["quota", `可使用的大模型分析次数。留空即 ${FIRST_QUOTA} 次。`, "100"],
  ["quotaExpiresOn", "分析次数可使用的最后一天。留空即长期有效。", "2030-12-31"],
];

const headingOf = (column: ColumnKey): string => COLUMNS[column].headings[0] ?? "";

await writeFile(
  "public/templates/users.xlsx",
  await writeSheet(
    { name: "用户名单", header: GUIDE.map(([column]) => headingOf(column)), rows: [] },
    {
      name: "填写说明",
      header: ["列", "说明", "示例"],
      rows: GUIDE.map(([column, ...rest]) => [headingOf(column), ...rest]),
    },
  ),
);
