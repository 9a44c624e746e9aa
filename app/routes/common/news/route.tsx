import { json, type LoaderFunctionArgs, type MetaFunction, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Headlines } from "#app/components/headlines.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { publicWords } from "#app/components/public-navigation.tsx";
import { titled, useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Article, Headline } from "#contract/common/news/endpoints.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";

const messages = catalogue({ publishedOn: { zh: "发布日期：{day}", en: "Published on {day}" } });

type List = { records: Headline[]; total: number; pageNum: number };

export const meta: MetaFunction<typeof loader> = (args) => {
  const title = args.data && "title" in args.data && args.data.title;
  return titled(title ? { zh: title, en: title } : publicWords.news)(args);
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Article | List>> {
  const context = await requestContext(args);
  const { services, url } = context;
  if (url.searchParams.has("id")) return json(await services.call(api.news.article, { id: subjectOf(context) }));
  const { pageNum } = queryOf(context, api.news.headlines.input).query;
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
  const t = useT();
  return (
    <Page title={t(publicWords.news)}>
      <div id="news" tabIndex={-1} className="card px-6 pb-5 pt-2">
        <Headlines items={records} excerpts={records.length} />
        {total > 0 && <Paging total={total} pageNum={pageNum} list="news" />}
      </div>
    </Page>
  );
}

function NewsArticle({ title, body, publishedAt }: Article): ReactElement {
  const t = useT();
  const paragraphs = body.split("\n").flatMap((line) => line.trim() || []);
  return (
    <Page
      title={title}
      lead={t(messages.publishedOn, { day: dayOf(publishedAt) })}
      back={{ to: "/portal/news", label: t(publicWords.news) }}
    >
      <article lang="zh-CN" className="card document p-6 md:px-12 md:py-8">
        {paragraphs.map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
      </article>
    </Page>
  );
}
