import { areaList } from "@vant/area-data";
import { MUNICIPALITIES } from "#contract/common/regions/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { regions } from "#schema/common/regions.ts";
import type { Region } from "./lookup.ts";

/** Fills an empty table with the national divisions. After that the table is the office's own. */
export function seedRegions(db: Database): Promise<void> {
  return db.transaction(async () => {
    await db.lock("regions");
    if ((await db.select().from(regions).limit(1)).length > 0) return;
    for (const batch of batchesOf(nationalRegions())) await db.insert(regions).values(batch);
  });
}

function nationalRegions(): Region[] {
  const byCode = new Map<string, Region>();
  function add(code: string, name: string, parent?: Region): void {
    const [lineage, names] = [
      [...(parent?.lineage ?? []), code],
      [...(parent?.names ?? []), name],
    ];
    byCode.set(code, { code, name, parentCode: parent?.code ?? null, lineage, names, isCustom: false });
  }
  const provinceOf = (code: string): Region | undefined => byCode.get(`${code.slice(0, 2)}0000`);

  for (const [code, name] of Object.entries(areaList.province_list)) add(code, name);
  for (const [code, name] of Object.entries(areaList.city_list)) {
    // The data fills the middle level with a placeholder where a county stands directly under its province.
    const isPlaceholder = MUNICIPALITIES.includes(provinceOf(code)?.name ?? "") || name.includes("直辖");
    if (!isPlaceholder) add(code, name, provinceOf(code));
  }
  for (const [code, name] of Object.entries(areaList.county_list)) {
    if (!byCode.has(code)) add(code, name, byCode.get(`${code.slice(0, 4)}00`) ?? provinceOf(code));
  }
  return [...byCode.values()];
}
