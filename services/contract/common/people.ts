import { catalogue } from "./wording.ts";

export const ROLES = ["drafter", "reviewer", "expert", "administrator"] as const;
export type Role = (typeof ROLES)[number];

/** The three parts of administration (三员). An institution administrator has them all, unless they are separated. */
export const POWERS = ["system", "security", "audit"] as const;
export type Power = (typeof POWERS)[number];

/** 1: a user sees their own files and those assigned to them. 2: all of their institution's. */
export const FILE_PERMISSIONS = [1, 2] as const;
export type FilePermission = (typeof FILE_PERMISSIONS)[number];

/** Province, city, county, township. */
export const GOVERNMENT_LEVELS = [1, 2, 3, 4] as const;
export type GovernmentLevel = (typeof GOVERNMENT_LEVELS)[number];

/** The model analyses that a new account has. */
export const FIRST_QUOTA = 3;

export const USER_NAME_LENGTH = { min: 3, max: 25 } as const;
export const LONGEST_LOGIN_PASSWORD = 100;

/** What a user must do before anything else: choose a new password, or set up an authenticator app. */
export const DUTIES = ["password", "authenticator"] as const;
export type Duty = (typeof DUTIES)[number];

/** Who a request comes from. The service works this out from the token, and from nothing else. */
export type Caller = {
  userId: string;
  userName: string;
  sessionId: string;
  institutionId: string;
  /** The ids from the root institution down to the caller's own. */
  lineage: readonly string[];
  roles: readonly Role[];
  /** Set for a system, security or audit administrator, who has no role. */
  power: Power | null;
  filePermission: FilePermission;
  /** The paths of the screens in the caller's menu. */
  menu: readonly string[];
  duty?: Duty;
  /** They registered themselves by SMS and have joined no institution, so the allowances of a trial apply. */
  isTrial: boolean;
  /** The API key that acts for them in this call. */
  apiKey?: { id: string; label: string };
};

/** A trial account's personal institution also stands alone, but its one user holds no role. */
export function isRootAdministrator({ roles, power, lineage }: Pick<Caller, "roles" | "power" | "lineage">): boolean {
  return lineage.length === 1 && (roles.includes("administrator") || power !== null);
}

/** Those who supervise the institutions beneath their own. */
export const SUPERVISORS = ["reviewer", "administrator"] as const satisfies Role[];

export function holdsAny(held: readonly Role[], wanted: readonly Role[]): boolean {
  return wanted.some((role) => held.includes(role));
}

export const roleNames = catalogue({
  drafter: { zh: "起草人员", en: "Drafter" },
  reviewer: { zh: "审查人员", en: "Reviewer" },
  expert: { zh: "专家", en: "Expert" },
  administrator: { zh: "机构管理员", en: "Institution administrator" },
});

export const filePermissionNames = catalogue({
  1: { zh: "本人文件", en: "Own files" },
  2: { zh: "本机构全部文件", en: "All of the institution's files" },
});

export const governmentLevelNames = catalogue({
  1: { zh: "省级", en: "Province" },
  2: { zh: "市级", en: "City" },
  3: { zh: "县级", en: "County" },
  4: { zh: "乡镇级", en: "Township" },
});
