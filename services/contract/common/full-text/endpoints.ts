import { z } from "zod";
import { signedInJson } from "#contract/endpoint.ts";
import { line, optional } from "#contract/fields.ts";
import { LONGEST_QUERY } from "./values.ts";

export const inLibrary = { ...signedInJson, menu: "/search" } as const;

/** Words set apart by spaces, all of which must occur. Left out, everything is listed. */
export const keyword = optional(line(LONGEST_QUERY));

/** Plain text in pieces, some of which are the words that were searched for. */
export const marked = z.array(z.object({ text: z.string(), isMatch: z.boolean() }));
export type Marked = z.output<typeof marked>;
