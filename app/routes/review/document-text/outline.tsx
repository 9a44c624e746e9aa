import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useTaskQuery } from "#app/components/document-page.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { DocumentRecord } from "#contract/review/documents/endpoints.ts";
import { placeLink } from "../findings/view.ts";

const messages = catalogue({ outline: { zh: "目录", en: "Outline" } });

/** A tender's chapters and parts. Each is a link, since it may lie in another part of a long text. */
export function Outline({ id, outline }: Pick<DocumentRecord, "id" | "outline">): ReactElement | null {
  const t = useT();
  const task = useTaskQuery();
  if (outline.length === 0) return null;
  return (
    <details className="card mb-2 shrink-0 px-4 py-2 text-sm print:hidden">
      <summary className="font-medium">{t(messages.outline)}</summary>
      <nav aria-label={t(messages.outline)} lang="zh-CN" className="mt-1 max-h-48 overflow-y-auto">
        <ul className="sm:columns-2">
          {outline.map((entry) => (
            <li key={entry.start} className={entry.isSection ? "pl-5" : undefined}>
              <Link to={placeLink(id, entry, task)} className="link block truncate py-0.5">
                {entry.title}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
    </details>
  );
}
