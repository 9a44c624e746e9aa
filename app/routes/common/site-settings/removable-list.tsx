import type { ReactElement, ReactNode } from "react";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { settingsWords } from "./settings-page.tsx";

type Props = { items: readonly { code: string; name: ReactNode }[]; hidden?: Record<string, string> };

/** Short entries that are easily made again, so removing one asks no question. It posts `code` to the intent `remove`. */
export function RemovableList({ items, hidden }: Props): ReactElement | null {
  const t = useT();
  if (items.length === 0) return null;
  return (
    <ul className="mb-4 max-w-xl border-t border-slate-200">
      {items.map(({ code, name }) => (
        <li key={code} className="flex items-center justify-between border-b border-slate-200 py-2">
          <span id={`entry-${code}`}>{name}</span>
          <PostForm intent="remove" id={`remove-${code}`} hidden={{ ...hidden, code }}>
            <button
              type="submit"
              aria-describedby={`entry-${code}`}
              className="link ml-4 whitespace-nowrap py-0.5 text-sm"
            >
              {t(settingsWords.remove)}
            </button>
          </PostForm>
        </li>
      ))}
    </ul>
  );
}
