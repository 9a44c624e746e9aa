import { z } from "zod";
import { endpoints } from "../endpoint.ts";
import { FILE_PERMISSIONS, ROLES } from "../values/people.ts";

export const profileEndpoints = endpoints({
  roleInfo: {
    base: "business",
    method: "GET",
    path: "gsUserExt/queryUserExt",
    access: "signed-in",
    kind: "json",
    input: z.object({ belongPage: z.literal("GS-ADMIN").optional() }),
    output: z.object({
      userExt: z.object({
        displayName: z.string(),
        orgName: z.string(),
        roles: z.array(z.enum(ROLES)),
        filePermission: z.literal(FILE_PERMISSIONS).default(1),
      }),
    }),
  },
});
