/** Whose sheet an upload is. A unit that starts from a neighbour's can easily send the neighbour's figures. */
import { and, desc, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import type { UnitReturn } from "./sides.ts";
import { shortened } from "./typed-figures.ts";

const LABELLED = /(?:填报|填表|报送)单位\s*(?:[(（][^)）]*[)）])?\s*[:：]\s*([^\s(（:：]+)(?![^\s(（]*[:：])/;

/** The unit that the lines around a sheet's tables name, if that is not the return's own. */
export async function otherUnitIn(
  db: Database,
  captions: readonly string[],
  { unit, task }: UnitReturn,
): Promise<string | undefined> {
  const text = captions.join("\n");
  // The superior's own name heads the blank sheets that it hands out.
  const [known] = await db
    .select({ name: institutions.name })
    .from(institutions)
    .where(
      and(
        isAtOrBeneath(institutions.id, task.issuerId),
        sql`(${institutions.id} <> ${task.issuerId} or ${institutions.id} = ${unit.id})`,
        sql`strpos(${text}, ${institutions.name}) > 0`,
      ),
    )
    .orderBy(desc(sql`length(${institutions.name})`))
    .limit(1);
  if (known && !unit.name.includes(known.name)) return known.name;
  const typed = captions.map((line) => LABELLED.exec(line)?.[1]).find(Boolean);
  return typed && !unit.name.includes(typed) && !typed.includes(unit.name) ? shortened(typed) : undefined;
}
