import type { z } from "zod";
import type { MenuPath } from "./common/menu.ts";
import { POWERS, type Power, type Role } from "./common/people.ts";
import type { Base } from "./common/wire.ts";
import type { KeyScope } from "./identity/api-keys/values.ts";

/** Anyone; anyone who is signed in; an administrator of the root institution; or those who hold one of these roles. */
export type Access = "public" | "signed-in" | "root-administrator" | readonly Role[];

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
  /** The caller must also have this screen in their menu. */
  menu?: MenuPath;
  /**
   * Which of the three administrators may call it; beside these they have only what is open `despiteDuty`. Unless
   * anyone signed in may call it, it is closed to every role once the administrators are separated.
   */
  powers?: readonly Power[];
  /**
   * For a private JSON call that creates something: a form that is posted twice then acts once. The handler runs in
   * one transaction, and a repeat of the post is given the first answer.
   */
  once?: true;
  /** A page makes this call by itself, so it does not keep the session from ending when its user is idle. */
  isPassive?: true;
  /** Open to a caller who has a `Duty`, since they need it to carry that out. */
  despiteDuty?: true;
  /** A public call that, like every private one, is answered only on `STAFF_NETWORKS`. */
  isForStaff?: true;
  /** The API keys that may make this call, if their account may. Left out, none may. */
  scopes?: readonly KeyScope[];
  kind: K;
  /** For the rare call whose `appCode` header is not the usual one. */
  appCode?: string;
  input: z.ZodType<object>;
  /** For a stream, one event. For a download, the file's name and media type. */
  output: z.ZodType;
};

/** The commonest sort of endpoint, to spread into a declaration. */
export const signedInJson = { base: "business", method: "POST", access: "signed-in", kind: "json" } as const;

/** The endpoints of one area. The service binds a handler to each, and the portal calls it; both are typed from it. */
export function endpoints<const Area extends Record<string, Endpoint>>(area: Area): Area {
  return area;
}

export type InputOf<E extends Endpoint> = z.input<E["input"]>;
export type OutputOf<E extends Endpoint> = z.output<E["output"]>;

/** For what a user does with their own account, which the three administrators do too. */
export const ofOwnAccount = { ...signedInJson, powers: POWERS } as const;

/**
 * The handler still checks that the subject is in the caller's institution, or in one beneath it. It is the security
 * administrator's unless it names other `powers`.
 */
export const ofAdministrator = {
  ...signedInJson,
  access: ["administrator"],
  menu: "/userManage",
  powers: ["security"],
} as const;

export const ofSystemAdministrator = { ...ofAdministrator, powers: ["system"] } as const;

/** For a setting of the whole site. */
export const ofSiteAdministrator = { ...signedInJson, access: "root-administrator", powers: ["system"] } as const;
