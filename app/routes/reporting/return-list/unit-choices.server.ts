import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import type { UnitChoices } from "./unit-field.tsx";
import { words } from "./words.ts";

/** More would outgrow a page on a slow line. "Every unit beneath" has no such limit. */
const MOST_SHOWN = 300;

export async function loadUnitChoices({ services, t }: RequestContext, taskId?: string): Promise<UnitChoices> {
  const units = await services.call(api.returnTasks.choices, { id: taskId });
  const options = units
    .slice(0, MOST_SHOWN)
    .map(({ id, name, isOwn }) => ({ value: id, label: isOwn ? t(words.own, { name }) : name }));
  return { options, total: units.length };
}
