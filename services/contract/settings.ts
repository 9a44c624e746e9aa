import { z } from "zod";
import { zhCN } from "zod/locales";
import { ROLES } from "./common/people.ts";
import type { Language, Wording } from "./common/wording.ts";
import { parseProxies } from "./proxies.ts";

/** A check of our own carries its wording with it. zod words the others. */
const fault = (wording: Wording): { params: Wording } => ({ params: wording });

const whole = (min: number, max: number): z.ZodCoercedNumber => z.coerce.number().int().min(min).max(max);
const httpUrl = z.url({ protocol: /^https?$/ }).transform((url) => (url.endsWith("/") ? url : `${url}/`));
const jsonObject = z.string().transform((text, context) => {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    const example = '{"enable_thinking":false}';
    context.addIssue({
      code: "custom",
      ...fault({ zh: `应为 JSON 对象，如 ${example}`, en: `Expected a JSON object, such as ${example}` }),
    });
    return z.NEVER;
  }
});

const addressRanges = z.string().refine(
  parseProxies,
  fault({
    zh: "应为地址或地址段，如 127.0.0.1, 192.0.2.0/24",
    en: "Expected addresses or ranges, such as 127.0.0.1, 192.0.2.0/24",
  }),
);

/** Every setting, for the services and the portal alike. docs/operating.md describes them. */
const schema = z.object({
  PORT: whole(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  TRUSTED_PROXIES: addressRanges.transform(parseProxies).optional(),
  LOG_REQUESTS: z.stringbool().default(true),
  LOG_AUDIT: z.stringbool().default(false),
  SHUTDOWN_SECONDS: whole(0, 600).default(10),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: whole(0, 1000).default(7),
  BACKUP_HOUR: whole(0, 23).default(2),
  ADMIN_PASSWORD: z.string().min(8).max(100).optional(),
  SAMPLE_DATA: z.stringbool().default(false),
  SESSION_IDLE_MINUTES: whole(1, 10_080).default(120),
  SIGN_IN_ADDRESS_LIMIT: whole(1, 1_000_000).default(50),
  REMEMBER_ME_DAYS: whole(0, 90).default(0),
  PASSWORD_MAX_DAYS: whole(0, 3650).default(0),
  PASSWORD_HISTORY: whole(0, 10).default(0),
  PASSWORD_CHANGE_FIRST: z.stringbool().default(false),
  SEPARATE_ADMINISTRATORS: z.stringbool().default(false),
  STAFF_NETWORKS: addressRanges.transform(parseProxies).optional(),
  AUTHENTICATOR_ROLES: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.enum(ROLES)))
    .default([]),
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/ })
    .refine(
      (url) => /^(https:|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/.test(url),
      fault({ zh: "不在本机的认证服务须使用 https", en: "A provider on another machine needs https" }),
    )
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_REDIRECT_URL: z
    .url({ protocol: /^https?$/ })
    .refine((url) => url.endsWith("/login"), fault({ zh: "应以 /login 结尾", en: "Expected it to end in /login" }))
    .optional(),
  AMAP_KEY: z.string().optional(),
  AMAP_URL: httpUrl.default("https://restapi.amap.com/"),
  ANALYSIS_WORKERS: whole(1, 32).default(2),
  ANALYSIS_TIMEOUT_SECONDS: whole(1, 3600).default(60),
  ANALYSIS_MEMORY_MB: whole(64, 65_536).default(1536),

  COLLECT_ALLOWED_ADDRESSES: addressRanges.transform((text) => text.split(/[\s,]+/).filter(Boolean)).default([]),
  COLLECT_PAUSE_MS: whole(0, 60_000).default(1000),
  COLLECT_TIMEOUT_SECONDS: whole(1, 3600).default(120),

  LLM_BASE_URL: httpUrl.optional(),
  LLM_MODEL: z.string().optional(),
  LLM_API_KEY: z.string().optional(),
  LLM_EXTRA_BODY: jsonObject.optional(),
  LLM_SEGMENT_CHARACTERS: whole(500, 100_000).default(4000),
  LLM_WORKERS: whole(1, 32).default(2),
  LLM_TIMEOUT_SECONDS: whole(1, 300).default(120),

  SMS_GATEWAY: z.enum(["aliyun", "webhook", "console"]).optional(),
  SMS_ALIYUN_ENDPOINT: httpUrl.default("https://dysmsapi.aliyuncs.com/"),
  SMS_ALIYUN_ACCESS_KEY_ID: z.string().optional(),
  SMS_ALIYUN_ACCESS_KEY_SECRET: z.string().optional(),
  SMS_ALIYUN_SIGN_NAME: z.string().optional(),
  SMS_ALIYUN_TEMPLATE_CODE: z.string().optional(),
  SMS_WEBHOOK_URL: z.url({ protocol: /^https?$/ }).optional(),
  SMS_WEBHOOK_TOKEN: z.string().optional(),
  SMS_TIMEOUT_SECONDS: whole(1, 25).default(10),
  SMS_ADDRESS_LIMIT: whole(1, 1_000_000).default(20),
  SMS_DAILY_LIMIT: whole(1, 1_000_000).default(1000),
  SMS_REGISTRATION: z.stringbool().default(true),
  SMS_SECOND_FACTOR: z.stringbool().default(false),

  TRIAL_STORAGE_MB: whole(1, 1_000_000).default(100),
  TRIAL_FILES: whole(1, 1_000_000).default(50),
  TRIAL_DAILY_POSTS: whole(1, 1_000_000).default(500),
  TRIAL_DAILY_FEEDBACK: whole(1, 1_000_000).default(5),
  TRIAL_DAILY_CALLS: whole(1, 100_000_000).default(10_000),

  PORTAL_MODE: z.enum(["portal", "login"]).default("portal"),
  PORTAL_CHAT_HOURLY_LIMIT: whole(1, 1_000_000).default(30),
  PORTAL_CHAT_MODEL: z.stringbool().default(false),
  PORTAL_CHAT_MODEL_DAILY_LIMIT: whole(1, 1_000_000).default(200),
  BUSINESS_URL: httpUrl.optional(),
  IDENTITY_URL: httpUrl.optional(),
  MANAGE_URL: httpUrl.optional(),
  SESSION_SECRET: z.string().min(32).optional(),
  PORTAL_KEY: z.string().min(32).optional(),
});

const OIDC_SETTINGS = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET", "OIDC_REDIRECT_URL"] as const;

const consistent = schema
  .refine((given) => OIDC_SETTINGS.every((name) => given[name]) || !OIDC_SETTINGS.some((name) => given[name]), {
    path: ["OIDC_ISSUER"],
    ...fault({ zh: `${OIDC_SETTINGS.join("、")} 须同时设置`, en: `Set all of ${OIDC_SETTINGS.join(", ")}, or none` }),
  })
  .refine(({ LLM_BASE_URL, LLM_MODEL }) => !LLM_BASE_URL || LLM_MODEL, {
    path: ["LLM_MODEL"],
    ...fault({ zh: "已设置 LLM_BASE_URL，请同时指定模型名称", en: "Name the model, since LLM_BASE_URL is set" }),
  })
  .refine(
    ({ LLM_BASE_URL, LLM_MODEL, LLM_API_KEY, LLM_EXTRA_BODY }) =>
      LLM_BASE_URL || !(LLM_MODEL || LLM_API_KEY || LLM_EXTRA_BODY),
    {
      path: ["LLM_BASE_URL"],
      ...fault({
        zh: "请给出模型服务的地址，或删去 LLM_MODEL、LLM_API_KEY 和 LLM_EXTRA_BODY",
        en: "Give the model server's address, or unset LLM_MODEL, LLM_API_KEY and LLM_EXTRA_BODY",
      }),
    },
  );

export type Settings = z.output<typeof schema>;

export const SETTING_NAMES: readonly string[] = Object.keys(schema.shape);

export class SettingsError extends Error {
  override name = "SettingsError";
  readonly wording: Wording;

  constructor(wording: Wording) {
    super(wording.en);
    this.wording = wording;
  }
}

/** A setting left empty, as `.env` files often leave them, counts as not set. */
export function parseSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = consistent.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new SettingsError({
    zh: `以下配置有误：${faultsOf(given, "zh")}`,
    en: `These settings are not valid:${faultsOf(given, "en")}`,
  });
}

function faultsOf(given: unknown, language: Language): string {
  const stock = language === "zh" ? zhCN().localeError : undefined;
  const { error } = consistent.safeParse(given, {
    error: (issue) => (issue.code === "custom" ? issue.params?.[language] : stock?.(issue)),
  });
  const faults = (error?.issues ?? []).map(({ path, message }) => `${path.join(".")}: ${message}`);
  return faults.map((each) => (faults.length > 1 ? "\n  " : " ") + each).join("");
}

/** The settings of this process: its environment, and beneath that `.env` in the working folder. */
export function loadSettings(): Settings {
  try {
    process.loadEnvFile();
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "ENOENT")) throw error;
  }
  return parseSettings(process.env);
}
