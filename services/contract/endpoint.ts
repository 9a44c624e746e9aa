import type { z } from "zod";
import type { Role } from "./values/people.ts";
import type { Base } from "./values/wire.ts";

/** Anyone; anyone who is signed in; or those who hold one of these roles. */
export type Access = "public" | "signed-in" | readonly Role[];

/**
 * - `json`: a JSON body, or the query for GET, in; an envelope out.
 * - `upload`: the input in the query and one file as the body; an envelope out.
 * - `download`: a file out, or an envelope if it is refused.
 * - `stream`: server-sent events out, each one an envelope.
 */
export type Kind = "json" | "upload" | "download" | "stream";

export type Endpoint<K extends Kind = Kind> = {
  base: Base;
  method: "GET" | "POST";
  path: string;
  access: Access;
  kind: K;
  /** For the rare call whose `appCode` header is not the usual one. */
  appCode?: string;
  input: z.ZodType<object>;
  /** For a stream, one event. For a download, the file's name and media type. */
  output: z.ZodType;
};

/** The endpoints of one area. The service binds a handler to each, and the portal calls it; both are typed from it. */
export function endpoints<const Area extends Record<string, Endpoint>>(area: Area): Area {
  return area;
}

export type InputOf<E extends Endpoint> = z.input<E["input"]>;
export type OutputOf<E extends Endpoint> = z.output<E["output"]>;
