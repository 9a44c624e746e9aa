import type { Option } from "#app/forms/field.tsx";
import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { institutionOptions } from "../_main.userManage/institution-options.server.ts";

/** The institutions that an author writes for and assigns to. An expert cannot make the administrators' call. */
export async function loadAudiences({ services }: Visit): Promise<Option[]> {
  return institutionOptions(await services.call(api.teaching.institutions, {}));
}
