import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { CaseAttachment } from "#contract/review/submissions/endpoints.ts";
import {
  ATTACHMENT_KINDS,
  attachmentKindNames,
  MATERIALS,
  materialNames,
} from "#contract/review/submissions/values.ts";
import { messages } from "./messages.ts";
import type { ShownCase } from "./view.server.ts";

/** What came with the current version, and whether the reviewers found it complete. */
export function MaterialsCard({ caseFile: { current, attachments } }: { caseFile: ShownCase }): ReactElement {
  const t = useT();
  const { id, revision, lacking, canAnswer } = current;
  return (
    <section className="card space-y-3 p-5">
      <h2 className="text-lg font-bold">{t(messages.materials, { revision })}</h2>
      {ATTACHMENT_KINDS.map((kind) => {
        const isRequired = kind === "explanation" || kind === "firstOpinion";
        const text = isRequired ? current[kind] : "";
        const files = attachments.filter((each) => each.submissionId === id && each.kind === kind);
        if (!isRequired && files.length === 0) return null;
        return (
          <div key={kind}>
            <h3 className="text-sm font-bold text-slate-700">{t(attachmentKindNames[kind])}</h3>
            <p lang="zh-CN" className="whitespace-pre-line">
              {text}
            </p>
            {!text && files.length === 0 && <p className="text-fault">{t(messages.notGiven)}</p>}
            <AttachmentLinks files={files} />
          </div>
        );
      })}
      {(lacking || canAnswer) && (
        <div className="border-t border-slate-200 pt-3">
          <h3 className="text-sm font-bold text-slate-700">{t(messages.checklist)}</h3>
          <ul className="mt-1 list-disc space-y-0.5 pl-5 text-sm">
            {MATERIALS.map((material) => (
              <li key={material}>
                {t(materialNames[material])}{" "}
                {lacking?.includes(material) && <Badge tone="fault">{t(messages.missing)}</Badge>}
              </li>
            ))}
          </ul>
          {lacking?.length === 0 && <p className="mt-2 font-medium text-brand">{t(messages.isComplete)}</p>}
          {!lacking && (
            <PostForm intent="findComplete" hidden={{ id }} className="mt-2 print:hidden">
              <button type="submit" className="button button-small">
                {t(messages.findComplete)}
              </button>
            </PostForm>
          )}
        </div>
      )}
    </section>
  );
}

function AttachmentLinks({ files }: { files: readonly CaseAttachment[] }): ReactElement {
  return (
    <>
      {files.map(({ id, name }) => (
        <p key={id}>
          <a href={`/download/caseAttachment?id=${id}`} className="link break-all">
            {name}
          </a>
        </p>
      ))}
    </>
  );
}
