/** In the first level that a region leaves unused: that government's own organs, without the regions beneath it. */
export const OWN_LEVEL = "本级";

/** The four cities that stand directly under the centre, and so are their own middle level. */
export const MUNICIPALITIES: readonly string[] = ["北京市", "天津市", "上海市", "重庆市"];

/** Names, each empty where the region stops above that level. */
export type RegionPath = { province: string; city: string; area: string };

/** Always three levels, as calls carry it: a municipality's district has the municipality as its city too. */
export function pathOf(names: readonly string[]): RegionPath {
  const [province = "", ...lower] = names;
  const isShort =
    MUNICIPALITIES.includes(province) && lower.length > 0 && lower[0] !== province && lower[0] !== OWN_LEVEL;
  const [city = "", area = ""] = isShort ? [province, ...lower] : lower;
  return { province, city, area };
}

/** As people say it, without a municipality's repeated name. */
export function namesOf({ province, city, area }: RegionPath): string[] {
  return [province, city === province ? "" : city, area].filter(Boolean);
}

/** 浙江省/杭州市/西湖区, which is also what a region field takes. */
export function regionLabel(path: RegionPath): string {
  return namesOf(path).join("/");
}

export function isOwnLevel({ city, area }: RegionPath): boolean {
  return city === OWN_LEVEL || area === OWN_LEVEL;
}
