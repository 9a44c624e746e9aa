import type { RequestContext } from "#app/request/context.server.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { api } from "#contract/index.ts";
import { editingLink } from "#contract/knowledge/learning/values.ts";

/** The address of a lesson or a question in its outline, so that an author keeps their place. */
export async function placeOfPart({ services }: RequestContext, id: string, partId: string): Promise<string> {
  const { outline } = await services.call(api.teaching.draft, { id });
  const index = outline.findIndex((part) => part.id === partId);
  return `${editingLink(id)}&pageNum=${Math.floor(index / DEFAULT_PAGE_SIZE) + 1}#part-${partId}`;
}
