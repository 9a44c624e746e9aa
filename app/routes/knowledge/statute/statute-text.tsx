import { Fragment, type ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { articleKey } from "#contract/common/statutes/values.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

export function StatuteText({ articles }: Pick<View, "articles">): ReactElement {
  const t = useT();
  const openings = articles.filter(({ chapter }, index) => chapter && chapter !== articles[index - 1]?.chapter);
  return (
    <div className="mt-4 items-start lg:flex">
      {openings.length > 1 && (
        <nav
          aria-label={t(messages.chapters)}
          className="card mb-4 shrink-0 space-y-2 p-4 text-sm lg:sticky lg:top-4 lg:order-last lg:ml-4 lg:w-60 print:hidden"
        >
          {openings.map(({ number, chapter }) => (
            <a key={number} href={`#chapter-${number}`} lang="zh-CN" className="block text-brand hover:underline">
              {chapter}
            </a>
          ))}
        </nav>
      )}
      <div lang="zh-CN" className="card document min-w-0 flex-1 px-4 py-5 md:px-10">
        {articles.map((article) => {
          const { number, label, chapter, provisions } = article;
          const [first, ...rest] = provisions;
          return (
            <Fragment key={articleKey(article)}>
              {openings.includes(article) && (
                <h2 id={`chapter-${number}`} tabIndex={-1} className="document-heading text-center">
                  {chapter}
                </h2>
              )}
              <p id={`article-${articleKey(article)}`} tabIndex={-1} className="scroll-mt-6 target:bg-brand-tint">
                <b className="mr-2 font-sans">{label}</b>
                {first?.text}
              </p>
              {rest.map(({ text }, index) => (
                <p key={index}>{text}</p>
              ))}
            </Fragment>
          );
        })}
      </div>
    </div>
  );
}
