/** Which of the three administrators each screen of administration is for. */
import type { Power } from "#contract/common/people.ts";

const SCREENS: Readonly<Record<string, readonly Power[]>> = {
  "/userManage": ["system", "security"],
  "/userDetail": ["system", "security"],
  "/userManage/new": ["system"],
  "/userManage/import": ["system"],
  "/userManage/institutions": ["system"],
  "/userManage/departments": ["system"],
  "/userManage/invitations": ["system"],
  "/userManage/trials": ["security"],
  "/userManage/keys": ["security"],
  "/userManage/audit": ["audit"],
};

/** Any other screen needs none. */
export function hasPowerFor(pathname: string, powers: readonly Power[]): boolean {
  return SCREENS[pathname]?.some((power) => powers.includes(power)) ?? true;
}
