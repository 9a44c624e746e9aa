import type { Visit } from "#app/request/visit.server.ts";
import { api } from "#contract/index.ts";
import { editingLink } from "#contract/values/learning.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/values/wire.ts";

/** The address of a lesson or a question in its outline, so that an author keeps their place. */
export async function placeOfPart({ services }: Visit, id: string, partId: string): Promise<string> {
  const { outline } = await services.call(api.teaching.draft, { id });
  const index = outline.findIndex((part) => part.id === partId);
  return `${editingLink(id)}&pageNum=${Math.floor(index / DEFAULT_PAGE_SIZE) + 1}#part-${partId}`;
}
