import { DEFAULT_THEME, type Theme } from "#contract/common/site-settings/values.ts";
import type { Database } from "#platform/database/index.ts";
import { dictionaryEntries, themes } from "#schema/common/site-settings.ts";

const BRANDS: Theme[] = [
  { ...DEFAULT_THEME, host: "market", titleZh: "市场公平竞争审查系统", titleEn: "Market Fair Competition Review" },
  {
    host: "tender",
    titleZh: "招标投标公平竞争审查系统",
    titleEn: "Tender Fair Competition Review",
    colour: "#0b5a7a",
    presetKind: "tender",
  },
];

const FEEDBACK_TYPES = [
  { code: "fault", name: "系统故障", nameEn: "Something is broken" },
  { code: "finding", name: "审查结果不准确", nameEn: "A finding is wrong or missing" },
  { code: "idea", name: "功能建议", nameEn: "A suggestion" },
  { code: "other", name: "其他", nameEn: "Something else" },
];

/** The default theme cannot be removed, so it marks that this was done: what an administrator removes stays removed. */
export function seedSite(db: Database): Promise<void> {
  return db.transaction(async () => {
    if ((await db.insert(themes).values(DEFAULT_THEME).onConflictDoNothing().returning()).length === 0) return;
    await db.insert(themes).values(BRANDS);
    await db.insert(dictionaryEntries).values(FEEDBACK_TYPES.map((entry) => ({ ...entry, codeType: "FEEDBACK_TYPE" })));
  });
}
