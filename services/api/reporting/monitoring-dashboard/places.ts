/** The regions that a view counts, and those that it can be narrowed to. */
import { sql } from "drizzle-orm";
import { hasLevelBeneath, type Region, type RegionChoice } from "#api/common/regions/index.ts";
import { regionsOfUser } from "#api/identity/accounts/index.ts";
import { OWN_LEVEL } from "#contract/common/regions/values.ts";
import type { Overview, RegionOption } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import type { Context } from "#platform/http/binding.ts";
import { oncePerPage } from "#platform/http/per-page.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { holds, type Place } from "./view.ts";

export function optionOf({ region: { code, name }, isOwnLevel }: RegionChoice): RegionOption {
  return { value: isOwnLevel ? code + OWN_LEVEL : code, name, isOwnLevel };
}

export async function countedRegions({ db, caller }: Context, { chosen }: Place): Promise<RegionChoice[]> {
  return chosen ? [chosen] : regionsOfUser(db, caller);
}

/** The regions in which the caller's institution, or one beneath it, has its seat. */
const seatsOf = oncePerPage(async ({ db, caller }: Context): Promise<Region[]> => {
  const seated = sql`select ${institutions.regionCode} from ${institutions}
    where ${caller.institutionId}::uuid = any(${institutions.lineage})`;
  return db.select().from(regions).where(sql`${regions.code} in (${seated})`).orderBy(regions.code);
});

/** The region at `depth` on the way down to this one, where a province is at 1. */
function regionAbove(region: Region, depth: number): RegionChoice {
  const [lineage, names] = [region.lineage.slice(0, depth), region.names.slice(0, depth)];
  const above = {
    lineage,
    names,
    code: lineage.at(-1) ?? "",
    name: names.at(-1) ?? "",
    parentCode: lineage.at(-2) ?? null,
  };
  return { region: { ...region, ...above }, isOwnLevel: false };
}

/** Splits what is counted into parts that do not overlap. A lone province or city is split further. */
function partsOf(counted: readonly RegionChoice[], seats: readonly Region[]): RegionChoice[] {
  const outermost = counted.filter((each) => !counted.some((other) => other !== each && holds(other, each)));
  if (outermost.length > 1) return outermost;
  const [whole] = outermost;
  if (whole && (whole.isOwnLevel || !hasLevelBeneath(whole.region))) return [];

  const depth = whole?.region.lineage.length ?? 0;
  const within = seats.filter(({ lineage }) => !whole || lineage.includes(whole.region.code));
  const all = within.map((seat) =>
    seat.lineage.length === depth ? { region: seat, isOwnLevel: true } : regionAbove(seat, depth + 1),
  );
  const parts = [...new Map(all.map((part) => [part.region.code, part])).values()];
  // A root without a region of its own usually runs one province, and one row would tell it nothing.
  const further = !whole && parts.length === 1 ? partsOf(parts, seats) : [];
  return further.length > 0 ? further : parts;
}

export async function partsOfView(context: Context, view: Place): Promise<RegionChoice[]> {
  return partsOf(await countedRegions(context, view), await seatsOf(context));
}

/** The parts of all that the caller monitors, each opened as far down as the chosen region. */
export async function choicesOf(context: Context, { chosen }: Place): Promise<Overview["choices"]> {
  const seats = await seatsOf(context);
  const opened = (parts: readonly RegionChoice[], depth: number): Overview["choices"] =>
    parts.flatMap((part) => [
      { ...optionOf(part), depth },
      ...(chosen && holds(part, chosen) ? opened(partsOf([part], seats), depth + 1) : []),
    ]);
  const choices = opened(partsOf(await regionsOfUser(context.db, context.caller), seats), 0);
  const isMissing = chosen && !choices.some(({ value }) => value === optionOf(chosen).value);
  return isMissing ? [{ ...optionOf(chosen), depth: 0 }, ...choices] : choices;
}
