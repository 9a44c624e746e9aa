import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle } from "#platform/http/binding.ts";
import { countTodos, listHoldings, listTodos, settledMessages } from "./queries.ts";

export { ifStillHere, linkTo, nameOfInstitution } from "./columns.ts";

/** It is given the other areas, since most of them are in groups that it may not import. */
export function todosArea(areas: () => readonly Area[]): Area {
  const sources = (): NonNullable<Area["todos"]> => areas().flatMap(({ todos = [] }) => todos);
  return {
    handlers: [
      handle(api.todos.count, (_, context) => countTodos(context, sources())),
      handle(api.todos.list, (query, context) => listTodos(context, sources(), query)),
      handle(api.todos.holdings, (_, context) => listHoldings(context, sources())),
      handle(api.todos.settledMessages, ({ ids }, context) => settledMessages(context, sources(), ids)),
    ],
  };
}
