import { z } from "zod";
import { endpoints, ofOwnAccount, ofSiteAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, line, nothing, optional, says } from "#contract/fields.ts";
import { MAX_CONTACT_PICTURE_KILOBYTES } from "../files/pictures.ts";
import { DOCUMENT_KINDS } from "../findings.ts";
import { regionPath } from "../regions/endpoints.ts";
import { isDarkEnough } from "./values.ts";

const colour = z.string().regex(/^#[\da-f]{6}$/, { ...says("theme.badColour"), abort: true });

const theme = z.object({
  host: z.string(),
  titleZh: z.string(),
  titleEn: z.string(),
  colour,
  presetKind: z.enum(DOCUMENT_KINDS).nullable(),
});

const themeHost = line(100)
  .toLowerCase()
  .regex(/^[a-z\d.-]*$/, says("theme.badHost"));

const themeForm = z.object({
  host: themeHost,
  titleZh: line(30, "theme.titleMissing"),
  titleEn: line(60, "theme.titleMissing"),
  colour: line(20)
    .toLowerCase()
    .pipe(colour.refine(isDarkEnough, says("theme.tooLight"))),
  presetKind: optional(z.enum(DOCUMENT_KINDS)),
});

/** `CUSTOMER_SERVICE` has the codes `telephone`, `WeCom` and `customer`; the last two hold a picture as a data URL. */
const codeType = z.enum(["CUSTOMER_SERVICE", "FEEDBACK_TYPE"]);
const entry = z.object({ code: z.string(), name: z.string(), nameEn: z.string() });
export type DictionaryEntry = z.output<typeof entry>;

const open = { ...signedInJson, access: "public" } as const;

export const siteEndpoints = endpoints({
  theme: {
    ...open,
    base: "manage",
    method: "GET",
    path: "gsTheme/getThemeByDomain",
    /** Left out, it is the host that the portal was asked at. */
    input: z.object({ domain: optional(line(300)) }),
    output: theme.extend({ isSampleData: z.boolean().default(false) }),
  },
  listThemes: { ...ofSiteAdministrator, method: "GET", path: "gsTheme/list", input: nothing, output: z.array(theme) },
  addTheme: { ...ofSiteAdministrator, path: "gsTheme/save", once: true, input: themeForm, output: done },
  updateTheme: { ...ofSiteAdministrator, path: "gsTheme/update", input: themeForm, output: done },
  removeTheme: {
    ...ofSiteAdministrator,
    path: "gsTheme/remove",
    input: z.object({ host: themeHost.min(1) }),
    output: done,
  },
  setSystemName: {
    ...signedInJson,
    access: ["administrator"],
    powers: ["system"],
    path: "gsUserExt/updateSystemName",
    input: z.object({ systemName: optional(line(30)) }),
    output: done,
  },

  entry: {
    ...open,
    path: "code-public/queryByCodeAndCodeType",
    input: z.object({ codeType, code: line(40) }),
    output: entry.nullable(),
  },
  entries: {
    ...open,
    path: "code-public/queryDetailByCodeType",
    input: z.object({ codeType }),
    output: z.array(entry),
  },
  saveEntry: {
    ...ofSiteAdministrator,
    path: "code-public/save",
    input: z.object({
      codeType,
      /** Left out, a new entry is made. */
      code: optional(line(40)),
      name: line(MAX_CONTACT_PICTURE_KILOBYTES * 1400, "dictionary.nameMissing"),
      nameEn: line(60).default(""),
    }),
    once: true,
    output: done,
  },
  removeEntry: {
    ...ofSiteAdministrator,
    path: "code-public/remove",
    input: z.object({ codeType, code: line(40) }),
    output: done,
  },

  userConfig: {
    ...ofOwnAccount,
    method: "GET",
    path: "gs-user-config/getByUserId",
    input: nothing,
    output: z.object({ defaultCity: regionPath.nullable() }),
  },
  saveUserConfig: {
    ...ofOwnAccount,
    path: "gs-user-config/insert",
    input: z.object({ defaultCity: optional(line(100)) }),
    output: done,
  },
  defaultCity: {
    ...open,
    method: "GET",
    path: "gs-user-config/skipValidation/getDefaultCity",
    /** With `locate`, the visitor's own city goes first, if an IP lookup is set up and knows it. */
    input: z.object({ locate: z.literal("1").optional() }),
    output: regionPath.nullable(),
  },
  saveDefaultCity: {
    ...ofSiteAdministrator,
    path: "gs-user-config/saveDefaultCity",
    input: z.object({ siteCity: optional(line(100)) }),
    output: done,
  },
});
