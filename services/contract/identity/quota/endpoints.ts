import { z } from "zod";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { noticeShape } from "#contract/fields.ts";

/** The model that is set, and the host that text is sent to. */
export const modelInUse = z.object({ name: z.string(), host: z.string() });

export const quotaEndpoints = endpoints({
  remaining: {
    ...signedInJson,
    method: "GET",
    path: "gsUserExt/getLlmRemainNumber",
    input: z.object({}),
    output: z.object({
      /** 0 once the last day has passed. */
      remainNumber: z.number(),
      expiresOn: z.string().nullable(),
      /** At zero, why, and whom to ask. */
      advice: noticeShape.nullable(),
      model: modelInUse.nullable(),
    }),
  },
});
