import { z } from "zod";
import { endpoints, ofSiteAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, line, optional } from "#contract/fields.ts";

export const regionPath = z.object({ province: z.string(), city: z.string(), area: z.string() });

/** A region as someone typed or picked it: a code, or names such as 浙江省/杭州市/本级 or just 西湖区. */
export const regionText = line(100, "region.missing");

export type RegionNode = { code: string; name: string; isCustom: boolean; childSize: number; child: RegionNode[] };

const regionNode: z.ZodType<RegionNode, RegionNode> = z.object({
  code: z.string(),
  name: z.string(),
  isCustom: z.boolean(),
  childSize: z.number(),
  child: z.array(z.lazy(() => regionNode)),
});

export const regionEndpoints = endpoints({
  tree: {
    ...signedInJson,
    method: "GET",
    path: "api/front/city/skipValidation/list",
    access: "public",
    /** The regions beneath `parent`, or else the provinces, `depth` levels deep. */
    input: z.object({ parent: optional(line(20)), depth: z.coerce.number<number>().int().min(1).max(3).default(3) }),
    output: z.array(regionNode),
  },
  add: {
    ...ofSiteAdministrator,
    path: "gs-region/save",
    input: z.object({ parent: regionText, name: line(30, "region.nameMissing") }),
    output: done,
  },
  listCustom: {
    ...ofSiteAdministrator,
    method: "GET",
    path: "gs-region/listCustom",
    input: z.object({}),
    output: z.array(regionPath.extend({ code: z.string() })),
  },
  remove: { ...ofSiteAdministrator, path: "gs-region/remove", input: z.object({ code: line(20) }), output: done },
});
