import type { Institutions } from "#app/forms/institution-search.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { api } from "#contract/index.ts";
import { words } from "./words.ts";

/** The units that a new return can go to, or that the task `taskId` does not have yet. */
export async function loadUnits({ services, t }: RequestContext, taskId?: string): Promise<Institutions> {
  const units = await services.call(api.returnTasks.choices, { id: taskId });
  return units.map(({ id, name, isOwn }) => ({ id, name: isOwn ? t(words.own, { name }) : name }));
}
