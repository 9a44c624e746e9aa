import { json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { JumpLink } from "#app/components/jump-link.tsx";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Chapter } from "./guide/chapter.ts";
import { chapterOn, GUIDE } from "./guide/index.server.ts";

const messages = catalogue({
  lead: {
    zh: "各项工作怎么办理，以及遇到问题找谁。",
    en: "How each job is done, and whom to ask. The guide is in Chinese.",
  },
  contents: { zh: "目录", en: "Contents" },
});

export const meta = titled(common.help);

type Shown = Omit<Chapter, "screens">;

/** A screen's link names only the screen, so that no page has to carry the table of chapters. */
export function loader({ request }: LoaderFunctionArgs): TypedResponse<{ title: string; chapters: Shown[] }[]> {
  const chapter = chapterOn(new URL(request.url).searchParams.get("from") ?? "");
  if (chapter) throw redirect(`/help#${chapter.id}`);
  return json(
    GUIDE.map(({ title, chapters }) => ({ title, chapters: chapters.map(({ screens, ...shown }) => shown) })),
  );
}

export default function Help(): ReactElement {
  const t = useT();
  const parts = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-6xl p-4 md:py-6">
        <Page title={t(common.help)} lead={t(messages.lead)}>
          <div className="items-start md:flex">
            <nav
              aria-label={t(messages.contents)}
              className="card top-4 mb-4 shrink-0 p-4 md:sticky md:mr-4 md:max-h-[calc(100vh-2rem)] md:w-72 md:overflow-y-auto print:hidden"
            >
              {parts.map(({ title, chapters }) => (
                <div key={title} lang="zh-CN" className="mb-2">
                  <p className="font-bold">{title}</p>
                  <ul className="text-sm">
                    {chapters.map(({ id, title }) => (
                      <li key={id}>
                        <JumpLink target={id} className="block py-1 pl-3 text-brand hover:underline">
                          {title}
                        </JumpLink>
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
            </nav>
            <article lang="zh-CN" className="card guide min-w-0 flex-1 space-y-8 p-6 leading-7 md:px-10 md:py-8">
              {parts.map(({ title, chapters }) => (
                <section key={title}>
                  <h2 className="border-b border-slate-200 pb-2 text-xl font-bold text-brand">{title}</h2>
                  {chapters.map((chapter) => (
                    <ChapterText key={chapter.id} {...chapter} />
                  ))}
                </section>
              ))}
            </article>
          </div>
        </Page>
      </div>
    </PublicFrame>
  );
}

/**
 * The markup is bare, and `.guide` styles it. The page holds the text twice, as HTML and as data, and gzip sends the
 * second copy almost free only while it lies within 32 kB of the first.
 */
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
