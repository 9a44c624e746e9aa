import type { LoaderFunctionArgs, MetaFunction, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Headlines } from "#app/components/headlines.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { publicWords } from "#app/components/public-navigation.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { openVisit } from "#app/request/visit.server.ts";
import type { Article, Headline } from "#contract/endpoints/news.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { catalogue } from "#contract/values/wording.ts";

const messages = catalogue({ publishedOn: { zh: "发布日期：{day}", en: "Published on {day}" } });

type List = { records: Headline[]; total: number; pageNum: number };

export const meta: MetaFunction<typeof loader> = (args) => {
  const title = args.data && "title" in args.data && args.data.title;
  return titled(title ? { zh: title, en: title } : publicWords.news)(args);
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Article | List>> {
  const visit = await openVisit(args);
  const { services, url } = visit;
  if (url.searchParams.has("id")) return json(await services.call(api.news.article, { id: subjectOf(visit) }));
  const { pageNum } = queryOf(visit, api.news.headlines.input).query;
  return json({ ...(await services.call(api.news.headlines, { pageNum })), pageNum });
}

export default function News(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-4xl p-4 md:py-6">
        {"body" in data ? <NewsArticle {...data} /> : <NewsList {...data} />}
      </div>
    </PublicFrame>
  );
}

function NewsList({ records, total, pageNum }: List): ReactElement {
  const say = useSay();
  return (
    <Page title={say(publicWords.news)}>
      <div id="news" tabIndex={-1} className="card px-6 pb-5 pt-2">
        <Headlines items={records} excerpts={records.length} />
        {total > 0 && <Paging total={total} pageNum={pageNum} list="news" />}
      </div>
    </Page>
  );
}

function NewsArticle({ title, body, publishedAt }: Article): ReactElement {
  const say = useSay();
  const paragraphs = body.split("\n").flatMap((line) => line.trim() || []);
  return (
    <Page
      title={title}
      lead={say(messages.publishedOn, { day: dayOf(publishedAt) })}
      back={{ to: "/portal/news", label: say(publicWords.news) }}
    >
      <article lang="zh-CN" className="card document p-6 md:px-12 md:py-8">
        {paragraphs.map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
      </article>
    </Page>
  );
}
