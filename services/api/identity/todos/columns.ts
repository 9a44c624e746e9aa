/** What the sources of to-do items have in common. */
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Caller } from "#contract/common/people.ts";

/** `link` is one of the contract's addresses that end in an id. */
export function linkTo(link: (id: string) => string, id: SQLWrapper): SQL {
  return sql`(${link("")}::text || ${id})`;
}

export function nameOfInstitution(id: SQLWrapper): SQL {
  return sql`(select named.name from institutions named where named.id = ${id})`;
}

/** Work is nobody's once its holder has left the institution, been disabled or lost the screen. */
export function ifStillHere(userId: SQLWrapper, { institutionId }: Caller, screen: string): SQL {
  return sql`(select here.id from users here where here.id = ${userId} and here.institution_id = ${institutionId}
    and not here.is_disabled and not ${screen} = any(here.hidden_menus))`;
}
