import { json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Chapter } from "./guide/chapter.ts";
import { chapterOn, GUIDE, partWith } from "./guide/index.server.ts";

const messages = catalogue({
  lead: {
    zh: "各项工作怎么办理，以及遇到问题找谁。",
    en: "How each job is done, and whom to ask. The guide is in Chinese.",
  },
  contents: { zh: "目录", en: "Contents" },
});

export const meta = titled(common.help);

type Shown = Omit<Chapter, "screens">;

type Data = {
  contents: { title: string; chapters: Pick<Chapter, "id" | "title">[] }[];
  part: { title: string; chapters: Shown[] };
};

function chapterLink(id: string): string {
  return `/help?chapter=${id}#${id}`;
}

/**
 * A page holds one part of the guide, which keeps it light. A screen's link names only the screen, so that no page
 * has to carry the table of chapters.
 */
export function loader({ request }: LoaderFunctionArgs): TypedResponse<Data> {
  const { searchParams } = new URL(request.url);
  const chapter = chapterOn(searchParams.get("from") ?? "");
  if (chapter) throw redirect(chapterLink(chapter.id));
  const { title, chapters } = partWith(searchParams.get("chapter"));
  return json({
    contents: GUIDE.map((part) => ({ ...part, chapters: part.chapters.map(({ id, title }) => ({ id, title })) })),
    part: { title, chapters: chapters.map(({ screens, ...shown }) => shown) },
  });
}

export default function Help(): ReactElement {
  const t = useT();
  const { contents, part } = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-6xl p-4 md:py-6">
        <Page title={t(common.help)} lead={t(messages.lead)}>
          <div className="items-start md:flex">
            <nav
              aria-label={t(messages.contents)}
              className="card top-4 mb-4 shrink-0 p-4 md:sticky md:mr-4 md:max-h-[calc(100vh-2rem)] md:w-72 md:overflow-y-auto print:hidden"
            >
              {contents.map(({ title, chapters }) => (
                <details key={title} open={title === part.title} lang="zh-CN" className="mb-2">
                  <summary className="py-0.5 font-bold">{title}</summary>
                  <ul className="text-sm">
                    {chapters.map(({ id, title }) => (
                      <li key={id}>
                        <Link to={chapterLink(id)} className="block py-1 pl-4 text-brand hover:underline">
                          {title}
                        </Link>
                      </li>
                    ))}
                  </ul>
                </details>
              ))}
            </nav>
            <article lang="zh-CN" className="card guide min-w-0 flex-1 p-6 leading-7 md:px-10 md:py-8">
              <h2 className="border-b border-slate-200 pb-2 text-xl font-bold text-brand">{part.title}</h2>
              {part.chapters.map((chapter) => (
                <ChapterText key={chapter.id} {...chapter} />
              ))}
            </article>
          </div>
        </Page>
      </div>
    </PublicFrame>
  );
}

/** The markup is bare, and `.guide` styles it. */
function ChapterText({ id, title, who, lead, steps = [], notes = [] }: Shown): ReactElement {
  const items = (texts: string[]): ReactElement[] => texts.map((text) => <li key={text}>{text}</li>);
  return (
    <>
      <h3 id={id} tabIndex={-1}>
        {title}
      </h3>
      {who && <small>{`适用于：${who}`}</small>}
      {lead && <p>{lead}</p>}
      {steps.length > 0 && <ol>{items(steps)}</ol>}
      {notes.length > 0 && <ul>{items(notes)}</ul>}
    </>
  );
}
