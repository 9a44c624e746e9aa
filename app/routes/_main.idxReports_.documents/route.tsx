import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { InputPage } from "#app/components/fairness-index/input-page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { IndexedMeasures } from "#contract/endpoints/fairness-index.ts";
import { api } from "#contract/index.ts";
import type { IndexedCount } from "#contract/values/figures.ts";
import { catalogue } from "#contract/values/wording.ts";
import { countNames } from "../_main.home/names.ts";
import { MeasureList } from "../_main.home_.documents/measure-list.tsx";
import { messages as listWords } from "../_main.home_.documents/messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

const messages = catalogue({
  whyHidden: {
    zh: "指数统计整个地区，不属本机构管理的单位的文件只计数，不列出。",
    en: "The index counts the whole region, including institutions whose documents are not yours to see.",
  },
});

export const meta = titled(listWords.title);

const listQuery = api.fairnessIndex.documents.input.omit({ pageSize: true });

type Data = { list: IndexedMeasures; count: IndexedCount; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, listQuery);
  const { count, pageNum } = query;
  return json({ list: await visit.services.call(api.fairnessIndex.documents, query), count, pageNum });
}

export default function IndexedMeasureList(): ReactElement {
  const say = useSay();
  const { list, count, pageNum } = useLoaderData<Data>();
  return (
    <InputPage title={say(listWords.title)} list={list} count={say(countNames[count])}>
      <MeasureList {...list} pageNum={pageNum} whyHidden={messages.whyHidden} />
    </InputPage>
  );
}
