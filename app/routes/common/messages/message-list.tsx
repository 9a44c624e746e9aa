import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import { fieldId } from "#app/forms/form-state.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { minuteOf } from "#contract/common/calendar.ts";
import type { Message } from "#contract/common/messages/endpoints.ts";
import { messages } from "./messages.ts";

export type Row = Omit<Message, "what"> & { text: string; isSettled: boolean };

/** Opening a message marks it as read, so each is a button. Forms cannot nest, so those belong to one after the list. */
export function MessageList({ rows }: { rows: readonly Row[] }): ReactElement {
  const t = useT();
  const firstUnread = rows.find(({ isRead }) => !isRead);
  return (
    <>
      <PostForm intent="markRead">
        <ul>
          {rows.map(({ id, text, createdAt, isRead, isSettled }) => (
            <li key={id} className="flex items-start border-b border-slate-200 py-3">
              <span className="mr-3 mt-0.5 h-5 w-5 shrink-0">
                {!isRead && (
                  <input
                    type="checkbox"
                    id={id === firstUnread?.id ? fieldId("markRead", "ids") : undefined}
                    name="ids[]"
                    value={id}
                    aria-label={t(messages.select, { text })}
                    className="tick"
                  />
                )}
              </span>
              <div className="min-w-0 flex-1 justify-between sm:flex">
                <p className="min-w-0">
                  <button
                    type="submit"
                    form="open-message"
                    name="id"
                    value={id}
                    className={`mr-2 text-left hover:underline ${isSettled ? "text-slate-600" : isRead ? "text-brand" : "font-bold text-brand"}`}
                  >
                    {isSettled && <Badge>{t(messages.settled)}</Badge>} {text}
                  </button>
                  {!isRead && !isSettled && <Badge tone="brand">{t(messages.unread)}</Badge>}
                </p>
                <p className="shrink-0 text-sm tabular-nums leading-6 text-slate-600 sm:ml-4">{minuteOf(createdAt)}</p>
              </div>
            </li>
          ))}
        </ul>
        {firstUnread && (
          <button type="submit" className="button button-small mt-4">
            {t(messages.markChosen)}
          </button>
        )}
      </PostForm>
      <PostForm intent="open" elementId="open-message" />
    </>
  );
}
