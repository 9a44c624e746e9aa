import { eq, or, sql } from "drizzle-orm";
import { MUNICIPALITIES, OWN_LEVEL, pathOf, type RegionPath } from "#contract/common/regions/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";

export type Region = typeof regions.$inferSelect;

/** A region with all beneath it, or its own level alone. */
export type RegionChoice = { region: Region; isOwnLevel: boolean };

export function pathOfChoice({ region, isOwnLevel }: RegionChoice): RegionPath {
  return pathOf(isOwnLevel ? [...region.names, OWN_LEVEL] : region.names);
}

/** Whether other regions can stand beneath this one: a province, or a city that is not a municipality's district. */
export function hasLevelBeneath({ names }: Pick<Region, "names">): boolean {
  return names.length === 1 || (names.length === 2 && !MUNICIPALITIES.includes(names[0] ?? ""));
}

/**
 * The one region that `text` means, however it was typed. Anything else is refused as a fault in `field`. Of several
 * that share the name, those in the region with the code `within` come first.
 */
export async function resolveRegionChoice(
  db: Database,
  text: string,
  field: string,
  within?: string | null,
): Promise<RegionChoice> {
  const typed = text.normalize("NFKC").replace(/[\s/\\>·,、|-]+/g, "");
  const bare = typed.replace(new RegExp(`${OWN_LEVEL}$`), "");
  // Every name is at least two characters long, and a short form keeps those two.
  const isNamed = /^\d+$/.test(bare) ? undefined : sql`strpos(${bare}, left(${regions.name}, 2)) > 0`;
  const candidates = await db
    .select()
    .from(regions)
    .where(or(eq(regions.code, bare), isNamed));
  const exact = candidates.filter(({ code, names }) => code === bare || spells(bare, names, false));
  const named = exact.length > 0 ? exact : candidates.filter(({ names }) => spells(bare, names, true));
  const near = named.filter(({ lineage }) => within && lineage.includes(within));
  const found = near.length > 0 ? near : named;

  const [region] = found;
  if (!region) throw Refusal.ofField(field, notice("region.unknown", { text }));
  if (found.length > 1) {
    const names = found.slice(0, 4).map((each) => each.names.join("/"));
    throw Refusal.ofField(field, notice("region.ambiguous", { text, candidates: names.join("、") }));
  }
  const isOwnLevel = bare !== typed;
  if (isOwnLevel && !hasLevelBeneath(region)) throw Refusal.ofField(field, notice("region.noOwnLevel"));
  return { region, isOwnLevel };
}

/** The same, where an own level makes no sense. */
export async function resolveRegion(
  db: Database,
  text: string,
  field: string,
  within?: string | null,
): Promise<Region> {
  const { region, isOwnLevel } = await resolveRegionChoice(db, text, field, within);
  if (isOwnLevel) throw Refusal.ofField(field, notice("region.ownLevelUnwanted"));
  return region;
}

const RANK = /(省|市|地区|盟|区|县|旗|(壮族|回族|维吾尔)?自治区|特别行政区)$/;

/** Whether `text` is the last name, after any of those above it in order. A municipality may stand twice. */
function spells(text: string, names: readonly string[], allowsShortForms: boolean): boolean {
  const forms = (name: string): string => {
    const full = name.normalize("NFKC");
    const short = full.replace(RANK, "");
    const accepted = allowsShortForms && short.length >= 2 ? [full, short] : [full];
    return `(?:${accepted.map((form) => form.replace(/[^\p{L}\p{N}]/gu, ".?")).join("|")})`;
  };
  const above = names.slice(0, -1).map((name) => `${forms(name)}{0,2}`);
  const isMunicipality = names.length === 1 && MUNICIPALITIES.includes(names[0] ?? "");
  return new RegExp(`^${above.join("")}${forms(names.at(-1) ?? "")}${isMunicipality ? "{1,2}" : ""}$`).test(text);
}
