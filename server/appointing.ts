/** What `fair-review administrators` does and prints. */
import { z } from "zod";
import { appoint, dismiss, listAppointed, vacantPowers } from "#api/identity/accounts/index.ts";
import { POWERS } from "#contract/common/people.ts";
import { powerNames } from "#contract/common/powers.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";

export const appointing = z.object({
  command: z.literal("administrators"),
  appoint: z.array(z.object({ userName: z.string(), power: z.enum(POWERS) })),
  dismiss: z.array(z.string()),
  institution: z.string().optional(),
});

export async function changeAppointments(
  { db, settings }: Platform,
  request: z.output<typeof appointing>,
): Promise<Wording> {
  const made = await db.transaction(async () => {
    for (const userName of request.dismiss) await dismiss(db, userName);
    return request.appoint.length > 0 ? appoint(db, request.appoint, request.institution) : [];
  });
  const lines: Wording[] = (await listAppointed(db)).map(({ userName, power, institution }) => {
    const password = made.find((each) => each.userName === userName)?.password;
    return {
      zh: `${powerNames[power].zh}：${userName}（${institution}）${password ? `  密码：${password}` : ""}`,
      en: `${powerNames[power].en}: ${userName} (${institution})${password ? `  Password: ${password}` : ""}`,
    };
  });
  if (made.length > 0)
    lines.push({
      zh: "密码只显示这一次。请分别交给本人，首次登录时须修改。",
      en: "The passwords are not shown again. Give each person their own, which they must change when they sign in.",
    });
  lines.push(...(await vacancyNote(db)));
  if (!settings.SEPARATE_ADMINISTRATORS)
    lines.push({
      zh: "SEPARATE_ADMINISTRATORS 未启用，机构管理员仍有全部三项权限。",
      en: "SEPARATE_ADMINISTRATORS is off, so institution administrators still have all three powers.",
    });
  return { zh: lines.map(({ zh }) => zh).join("\n"), en: lines.map(({ en }) => en).join("\n") };
}

/** One line if the root lacks any of the three, and otherwise none. */
export async function vacancyNote(db: Database): Promise<Wording[]> {
  const vacant = await vacantPowers(db);
  if (vacant.length === 0) return [];
  const command = (user: string): string =>
    `fair-review administrators ${vacant.map((power) => `--${power} ${user}`).join(" ")}`;
  return [
    {
      zh: `根机构还没有${vacant.map((power) => powerNames[power].zh).join("、")}。请任命：${command("用户名")}`,
      en: `The root has no ${new Intl.ListFormat("en", { type: "disjunction" }).format(vacant)} administrator yet. Name them with: ${command("USER")}`,
    },
  ];
}
