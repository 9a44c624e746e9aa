import type { Option } from "#app/forms/field.tsx";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import type { ManagedInstitution } from "#contract/oversight/administration/institution-endpoints.ts";

/** The institutions that the user manages, their own first. */
export async function loadInstitutionOptions({ services }: RequestContext): Promise<Option[]> {
  return institutionOptions(await services.call(api.institutions.tree, {}));
}

/** An option takes no styles, so full-width spaces show the tree. */
export function institutionOptions(tree: readonly Pick<ManagedInstitution, "id" | "name" | "depth">[]): Option[] {
  return tree.map(({ id, name, depth }) => ({ value: id, label: "\u3000".repeat(depth) + name }));
}
