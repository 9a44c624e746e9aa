import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { CaseStep } from "#contract/review/submissions/endpoints.ts";
import { materialNames } from "#contract/review/submissions/values.ts";
import { messages } from "./messages.ts";

/** The loader words each step, so that the notices stay out of the browser's scripts. */
export type WordedStep = Omit<CaseStep, "what"> & { what: string };

export function HistoryCard({ steps }: { steps: readonly WordedStep[] }): ReactElement {
  const t = useT();
  return (
    <section className="card p-5">
      <h2 className="mb-2 text-lg font-bold">{t(messages.history)}</h2>
      <ol className="space-y-3">
        {steps.map(({ what, by, at, documentId, conclusion, lacking, text }, index) => (
          <li key={at + what} className="border-l-2 border-slate-300 pl-3">
            <p className="font-medium">
              {documentId === steps[index - 1]?.documentId ? (
                what
              ) : (
                <Link to={documentLink(documentId)} className="link">
                  {what}
                </Link>
              )}
              {conclusion && ` · ${t(conclusionNames[conclusion])}`}
            </p>
            {lacking.length > 0 && (
              <ul aria-label={t(messages.lacking)} className="list-disc pl-5">
                {lacking.map((material) => (
                  <li key={material}>{t(messages.lacks, { material: t(materialNames[material]) })}</li>
                ))}
              </ul>
            )}
            {text && (
              <p lang="zh-CN" className="whitespace-pre-line">
                {text}
              </p>
            )}
            <p className="text-sm text-slate-600">
              {by} · {minuteOf(at)}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
