// The process in which fetched pages are parsed. It can be killed at any moment, so it changes nothing outside itself.
import { Refusal } from "#contract/notices.ts";
import { readArticle } from "#formats/read/website/article.ts";
import { readListPage } from "#formats/read/website/list-page.ts";
import { serveTasks } from "#platform/sandbox/child.ts";
import type { PageResult, PageTask } from "./parser.ts";

serveTasks(async ({ bytes, address, list }: PageTask): Promise<PageResult> => {
  try {
    return list ? { list: readListPage(bytes, address, list) } : { article: readArticle(bytes, address) };
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
});
