import { json, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { JumpLink } from "#app/components/jump-link.tsx";
import { Page } from "#app/components/page.tsx";
import { PublicFrame } from "#app/components/public-frame.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import { type Chapter, GUIDE } from "./guide.server.ts";

const messages = catalogue({
  lead: {
    zh: "各项工作怎么办理，以及遇到问题找谁。",
    en: "How each job is done, and whom to ask. The guide is in Chinese.",
  },
  contents: { zh: "目录", en: "Contents" },
});

export const meta = titled(common.help);

export function loader(): TypedResponse<Chapter[]> {
  return json(GUIDE);
}

export default function Help(): ReactElement {
  const t = useT();
  const chapters = useLoaderData<typeof loader>();
  return (
    <PublicFrame>
      <div className="mx-auto max-w-6xl p-4 md:py-6">
        <Page title={t(common.help)} lead={t(messages.lead)}>
          <div className="items-start md:flex">
            <nav
              aria-label={t(messages.contents)}
              className="card top-4 mb-4 shrink-0 p-4 md:sticky md:mr-4 md:w-72 print:hidden"
            >
              <ul lang="zh-CN">
                {chapters.map(({ id, title }) => (
                  <li key={id}>
                    <JumpLink target={id} className="block py-1.5 text-brand hover:underline">
                      {title}
                    </JumpLink>
                  </li>
                ))}
              </ul>
            </nav>
            <article lang="zh-CN" className="card min-w-0 flex-1 space-y-8 p-6 leading-7 md:px-10 md:py-8">
              {chapters.map((chapter) => (
                <ChapterText key={chapter.id} {...chapter} />
              ))}
            </article>
          </div>
        </Page>
      </div>
    </PublicFrame>
  );
}

function ChapterText({ id, title, lead, steps = [], notes = [] }: Chapter): ReactElement {
  const items = (texts: string[]): ReactElement[] => texts.map((text) => <li key={text}>{text}</li>);
  return (
    <section className="space-y-2">
      <h2 id={id} tabIndex={-1} className="scroll-mt-4 text-lg font-bold">
        {title}
      </h2>
      {lead && <p>{lead}</p>}
      {steps.length > 0 && <ol className="list-decimal space-y-1 pl-6">{items(steps)}</ol>}
      {notes.length > 0 && <ul className="list-disc space-y-1 pl-6">{items(notes)}</ul>}
    </section>
  );
}
