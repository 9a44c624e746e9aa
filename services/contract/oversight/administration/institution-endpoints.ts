import { z } from "zod";
import { GOVERNMENT_LEVELS, POWERS } from "#contract/common/people.ts";
import { regionPath, regionText } from "#contract/common/regions/endpoints.ts";
import { endpoints, ofAdministrator, ofSystemAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, nothing, optional, versioned, whole } from "#contract/fields.ts";

const institutionFields = z.object({
  name: line(100, "institution.nameMissing"),
  level: whole(1, 4).pipe(z.literal(GOVERNMENT_LEVELS)),
  /** Only the root may be without one. */
  region: optional(regionText),
});

const managedInstitution = z.object({
  id,
  name: z.string(),
  level: z.literal(GOVERNMENT_LEVELS),
  region: regionPath.nullable(),
  /** 0 for the caller's own institution, 1 for those directly beneath it, and so on. */
  depth: z.number(),
  version: z.number(),
  users: z.number(),
  departments: z.number(),
});
export type ManagedInstitution = z.output<typeof managedInstitution>;

const departmentName = line(50, "department.nameMissing");

export const institutionEndpoints = endpoints({
  tree: {
    ...ofAdministrator,
    powers: POWERS,
    method: "GET",
    path: "gs-org/listManaged",
    input: nothing,
    /** The caller's own first, and each followed by those beneath it. */
    output: z.array(managedInstitution),
  },
  create: {
    ...ofSystemAdministrator,
    path: "gs-org/save",
    once: true,
    input: institutionFields.extend({ parentId: id }),
    output: z.object({ id }),
  },
  update: {
    ...ofSystemAdministrator,
    path: "gs-org/update",
    input: institutionFields.extend({ id, ...versioned }),
    output: done,
  },
  remove: { ...ofSystemAdministrator, path: "gs-org/removeById", input: z.object({ id }), output: done },
  listDepartments: {
    ...signedInJson,
    powers: ["system", "security"],
    path: "gs-user-config/listUserDept",
    /** Those of the caller's institution. An administrator may name one beneath it. */
    input: z.object({ institutionId: optional(id) }),
    output: z.array(z.object({ id, name: z.string(), users: z.number() })),
  },
  addDepartment: {
    ...ofSystemAdministrator,
    path: "gs-dept/save",
    once: true,
    input: z.object({ institutionId: id, name: departmentName }),
    output: z.object({ id }),
  },
  renameDepartment: {
    ...ofSystemAdministrator,
    path: "gs-dept/update",
    input: z.object({ id, name: departmentName }),
    output: done,
  },
  removeDepartment: { ...ofSystemAdministrator, path: "gs-dept/removeById", input: z.object({ id }), output: done },
});
