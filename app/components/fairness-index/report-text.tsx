import type { ReactElement } from "react";
import { Passages, Signature } from "#app/components/passages.tsx";
import type { IndexReport } from "#contract/reporting/index-reports/endpoints.ts";

type Props = Pick<IndexReport, "title" | "issuer" | "passages"> & { signedAt: string | null };

/** The same passages that the PDF prints. */
export function IndexReportText({ title, issuer, passages, signedAt }: Props): ReactElement {
  return (
    <article lang="zh-CN" className="card document mx-auto max-w-4xl px-5 py-8 md:px-14 print:border-0">
      <h2 className="document-title">{title}</h2>
      <Passages passages={passages} />
      {signedAt && <Signature issuer={issuer} at={signedAt} />}
    </article>
  );
}
