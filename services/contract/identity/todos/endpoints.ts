import { z } from "zod";
import { ROLES, SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { id, nothing, optional, pageOf, paging } from "#contract/fields.ts";
import { isTodoKind, todoKindNames } from "./values.ts";

const todo = z.object({
  kind: z.enum(Object.keys(todoKindNames).filter(isTodoKind)),
  title: z.string(),
  link: z.string(),
  dueOn: z.string().nullable(),
  party: z.string().nullable(),
  documents: z.number().nullable(),
  /** Null while anyone may take it up. */
  holderName: z.string().nullable(),
});
export type Todo = z.output<typeof todo>;

const holding = z.object({
  holderId: id.nullable(),
  holderName: z.string().nullable(),
  total: z.number(),
  overdue: z.number(),
  firstDueOn: z.string().nullable(),
});
export type Holding = z.output<typeof holding>;

const ofMember = { ...signedInJson, access: ROLES, menu: "/todo" } as const;

export const todoEndpoints = endpoints({
  count: { ...ofMember, despiteDuty: true, path: "gs-todo/count", input: nothing, output: z.number() },
  list: {
    ...ofMember,
    path: "gs-todo/page",
    /** Left out, `holder` gives what waits for the caller. Only a section's head may set it. */
    input: z.object({ holder: optional(z.union([z.enum(["all", "nobody"]), id])), ...paging }),
    output: pageOf(todo),
  },
  holdings: {
    ...ofMember,
    access: SUPERVISORS,
    path: "gs-todo/holdings",
    input: nothing,
    /** Empty unless the caller is a section's head. */
    output: z.array(holding),
  },
  /** Those of the caller's messages that asked for work which no longer waits. */
  settledMessages: {
    ...ofOwnAccount,
    path: "gs-todo/settledMessages",
    input: z.object({ ids: z.array(id).max(200) }),
    output: z.array(id),
  },
});
