import { institutionOptions } from "#app/components/administration/institution-options.server.ts";
import type { Option } from "#app/forms/field.tsx";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";

/** The institutions that an author writes for and assigns to. An expert cannot make the administrators' call. */
export async function loadAudiences({ services }: RequestContext): Promise<Option[]> {
  return institutionOptions(await services.call(api.teaching.institutions, {}));
}
