import { z } from "zod";
import { endpoints, ofAdministrator } from "#contract/endpoint.ts";
import { day, done, id, line, moment, optional, pageOf, paging, says } from "#contract/fields.ts";
import { KEY_SCOPES, KEY_STATES } from "#contract/identity/api-keys/values.ts";

export const keyFilters = z.object({ keyword: optional(line(50)), state: optional(z.enum(KEY_STATES)) });

const apiKey = z.object({
  id,
  name: z.string(),
  /** How its secret begins, which tells it from another and opens nothing. */
  prefix: z.string(),
  userName: z.string(),
  displayName: z.string(),
  institutionName: z.string(),
  scope: z.enum(KEY_SCOPES),
  state: z.enum(KEY_STATES),
  expiresOn: z.string().nullable(),
  madeBy: z.string(),
  createdAt: moment,
  lastUsedAt: moment.nullable(),
});
export type ApiKey = z.output<typeof apiKey>;

export const keyEndpoints = endpoints({
  list: { ...ofAdministrator, path: "gs-api-key/page", input: keyFilters.extend(paging), output: pageOf(apiKey) },
  /** It is not `once`, which would store the answer and so the secret. A repeat is refused for its name. */
  create: {
    ...ofAdministrator,
    path: "gs-api-key/save",
    input: z.object({
      name: line(40, "key.nameMissing"),
      /** Of the account that it acts for. */
      userName: line(50, "login.nameMissing"),
      scope: z.enum(KEY_SCOPES, says("key.scopeMissing")),
      /** The last day on which it works. */
      expiresOn: optional(day),
    }),
    output: z.object({ id, secret: z.string() }),
  },
  revoke: { ...ofAdministrator, path: "gs-api-key/revoke", input: z.object({ id }), output: done },
});
