/** A province that does not exist, so that no sample score is pinned on a real place. */
import type { Region } from "#api/common/regions/index.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";

export const PROVINCE = "示例省";

export const COUNTIES = {
  示例市: ["示例县", "示例东区", "示例西区", "示例新区"],
  样本市: ["样本县", "样本北区"],
  范例市: ["范例县", "范例南区"],
  演示市: ["演示县", "演示港区"],
  模拟市: ["模拟县", "模拟山区"],
  虚构市: [],
} as const;

export type City = keyof typeof COUNTIES;

/** No national code begins with 99. */
const REGIONS: Region[] = [
  regionAt(["990000"], [PROVINCE]),
  ...Object.entries(COUNTIES).flatMap(([city, counties], place) => {
    const prefix = `990${place + 1}`;
    const lineage = ["990000", `${prefix}00`];
    return [
      regionAt(lineage, [PROVINCE, city]),
      ...counties.map((county, index) => regionAt([...lineage, `${prefix}0${index + 1}`], [PROVINCE, city, county])),
    ];
  }),
];

function regionAt(lineage: string[], names: string[]): Region {
  const [code = "", parentCode = null] = lineage.toReversed();
  return { code, parentCode, lineage, names, name: names.at(-1) ?? "", isCustom: true };
}

export function codeOf(name: string): string {
  const region = REGIONS.find((each) => each.name === name);
  if (!region) throw new Error(`The demo has no region called ${name}`);
  return region.code;
}

/** Directly, since an administrator can add regions only beneath a province. */
export async function addProvince(db: Database): Promise<void> {
  await db.insert(regions).values(REGIONS);
}
