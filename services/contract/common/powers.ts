import { type Caller, POWERS, type Power } from "./people.ts";
import { catalogue } from "./wording.ts";

export function powersOf(
  { roles, power }: Pick<Caller, "roles" | "power">,
  settings: { SEPARATE_ADMINISTRATORS: boolean },
): readonly Power[] {
  if (power) return [power];
  return roles.includes("administrator") && !settings.SEPARATE_ADMINISTRATORS ? POWERS : [];
}

export const powerNames = catalogue({
  system: { zh: "系统管理员", en: "System administrator" },
  security: { zh: "安全管理员", en: "Security administrator" },
  audit: { zh: "审计管理员", en: "Audit administrator" },
});
