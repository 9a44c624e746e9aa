import type { SQL, SQLWrapper } from "drizzle-orm";
import type { MenuPath } from "#contract/common/menu.ts";
import type { Caller } from "#contract/common/people.ts";
import type { TodoKind } from "#contract/identity/todos/values.ts";
import type { NoticeKey } from "#contract/notices.ts";

/**
 * One sort of waiting work, for the to-do list. No item is stored: each is a row of the query that `select` describes,
 * so it goes when the work is done. Every page counts these rows, so `where` must start from an index.
 */
export type TodoSource = {
  /** Only those who have this screen are asked. */
  menu: MenuPath;
  /** It is each user's own affair, and is left out of the list of a section's head. */
  isPersonal?: true;
  /** The messages that ask for this work. One no longer applies when no item's link begins with its own. */
  messages?: readonly NoticeKey[];
  /** What waits at the caller's institution, whoever holds it, as far as the caller may see. */
  select(caller: Caller): TodoQuery;
};

export type TodoQuery = {
  kind: TodoKind | SQL<TodoKind>;
  from: SQLWrapper;
  where: SQL | undefined;
  title: SQLWrapper;
  /** The portal's address of the action. */
  link: SQL;
  /** Who holds it. Where that is null, it waits for everyone who can take it up. */
  holderId?: SQLWrapper;
  /** Who can take it up, if not everyone who sees it. */
  canTake?: SQL;
  dueOn?: SQLWrapper;
  /** The name of the institution on the other side. */
  party?: SQLWrapper;
  /** How many documents it stands for. */
  documents?: SQL;
};
