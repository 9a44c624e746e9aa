import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import type { Draft } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { questionKindNames } from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";

/** A course's lessons or an exam's questions. `draft.outline` is this page of them. */
export function Outline({ draft, pageNum }: { draft: Draft; pageNum: number }): ReactElement {
  const t = useT();
  const address = useAddress();
  const { id, parts, outline } = draft;
  const isExam = draft.kind === "exam";
  const editor = `/exam/${isExam ? "question" : "lesson"}?id=${id}`;
  const first = (pageNum - 1) * DEFAULT_PAGE_SIZE + 1;
  return (
    <ListSection id="outline" title={t(isExam ? messages.questions : messages.lessons)}>
      <div className="cluster pb-3">
        <Link to={editor} className="button">
          <Icon name="plus" />
          {t(isExam ? messages.addQuestion : messages.addLesson)}
        </Link>
        {isExam && (
          <Link to={`/exam/import?id=${id}`} className="button">
            <Icon name="upload" />
            {t(messages.import)}
          </Link>
        )}
      </div>
      {parts === 0 && (
        <EmptyState icon="book" title={t(messages.empty)}>
          {t(messages.emptyAdvice)}
        </EmptyState>
      )}
      <ol>
        {outline.map((part, index) => {
          const number = first + index;
          const labelled = (action: string): string => t(messages.ofNumber, { action, number });
          const move = (direction: "up" | "down"): ReactElement => (
            <button
              type="submit"
              name="direction"
              value={direction}
              aria-label={labelled(t(messages[direction]))}
              className="link mr-3 py-1"
            >
              {t(messages[direction])}
            </button>
          );
          return (
            <li key={part.id} className="items-start border-t border-slate-200 py-2.5 sm:flex">
              <p className="min-w-0 flex-1">
                {number}. {part.kind && <Badge>{t(questionKindNames[part.kind])}</Badge>}{" "}
                <Link id={`part-${part.id}`} to={`${editor}&part=${part.id}`} className="link scroll-mt-24">
                  {part.title}
                </Link>
              </p>
              <PostForm
                intent="move"
                id={`move-${part.id}`}
                hidden={{ id, partId: part.id }}
                className="shrink-0 text-sm sm:ml-4"
              >
                {number > 1 && move("up")}
                {number < parts && move("down")}
                <Link
                  to={address({ remove: part.id })}
                  preventScrollReset
                  aria-label={labelled(t(words.remove))}
                  className="link inline-block py-1"
                >
                  {t(words.remove)}
                </Link>
              </PostForm>
            </li>
          );
        })}
      </ol>
      <Paging list="outline" total={parts} pageNum={pageNum} />
    </ListSection>
  );
}
