import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import { PostForm, useRejection } from "#app/forms/post-form.tsx";
import type { MendingPage } from "#contract/review/mending/endpoints.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import { FindingLink } from "./clause-card.tsx";
import { messages } from "./messages.ts";
import { Tally } from "./problem-list.tsx";

export const PROGRESS_ANCHOR = "progress";

type Props = { documentId: string; page: MendingPage };

function Download({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <a href={href} className="button">
      <Icon name="download" />
      {children}
    </a>
  );
}

/** On a version that was made here: the file, its table, and the way on. */
export function MadeCard({ id, revision }: { id: string; revision: number }): ReactElement {
  const t = useT();
  return (
    <section className="card space-y-2 p-5">
      <h2 className="text-lg font-bold">{t(messages.made, { revision })}</h2>
      <p className="text-sm text-slate-600">{t(messages.madeLead)}</p>
      <div className="cluster print:hidden">
        <Download href={`/download/original?id=${id}`}>{t(messages.download)}</Download>
        <Download href={`/download/adoption?id=${id}&of=made&format=docx`}>{t(messages.table)}</Download>
        <Link to={submissionLink(id)} className="button button-primary">
          {t(messages.toSubmission)}
        </Link>
      </div>
    </section>
  );
}

export function ProgressCard({ documentId, page }: Props): ReactElement {
  const t = useT();
  const { counts, waiting, doubtful, successorId, edits, isMended } = page;
  // Until something is changed here, the table above already has the reasons that were carried over.
  const hasTable = counts.adopted > 0 || (counts.kept > 0 && !isMended);
  return (
    <section id={PROGRESS_ANCHOR} tabIndex={-1} className="card scroll-my-1 space-y-2 p-5">
      <div className="cluster">
        <h2 className="text-lg font-bold">{t(messages.progress)}</h2>
        <Tally counts={counts} />
        {hasTable && (
          <a href={`/download/adoption?id=${documentId}&format=docx`} className="link print:hidden">
            {t(messages.table)}
          </a>
        )}
      </div>
      {successorId ? (
        <Link to={mendingLink(successorId)} className="link font-bold">
          {t(messages.toSuccessor)}
        </Link>
      ) : (
        <>
          {waiting.firstId && (
            <p>
              <FindingLink id={waiting.firstId} page={page} className="link">
                {t(messages.waiting, waiting)}
              </FindingLink>
              {page.source !== "none" && t(messages.waitingLead)}
            </p>
          )}
          {doubtful.firstId && (
            <p>
              <FindingLink id={doubtful.firstId} page={page} className="link font-bold">
                {t(messages.doubtful, doubtful)}
              </FindingLink>
            </p>
          )}
          {waiting.count === 0 && edits === 0 ? (
            <p>{t(messages.allKept)}</p>
          ) : (
            <FinishForm documentId={documentId} page={page} />
          )}
        </>
      )}
    </section>
  );
}

function FinishForm({ documentId, page: { source, isRecognised, waiting, version } }: Props): ReactElement {
  const t = useT();
  const wasRefused = useRejection("finish") !== undefined;
  const isReady = waiting.count === 0 && source !== "none";
  return (
    <PostForm intent="finish" hidden={{ id: documentId, version }} className="space-y-2 print:hidden">
      <p className="text-sm text-slate-600">
        {t(messages[source])}
        {source === "text" && isRecognised && t(messages.recognised)}
      </p>
      <div className="cluster">
        {isReady && (
          <button type="submit" className="button button-primary">
            {t(messages.finish)}
          </button>
        )}
        {isReady && wasRefused && source === "word" && (
          <button type="submit" name="from" value="text" className="button">
            {t(messages.fromText)}
          </button>
        )}
        {(wasRefused || source === "none") && (
          <Link to={`/versions?id=${documentId}#upload`} className="link">
            {t(messages.upload)}
          </Link>
        )}
      </div>
    </PostForm>
  );
}

export function AstrayEdits({ astray }: Pick<MendingPage, "astray">): ReactElement | null {
  const t = useT();
  if (astray.length === 0) return null;
  return (
    <Callout tone="fault">
      <p className="font-bold">{t(messages.astray)}</p>
      {astray.map(({ original, wording }) => (
        <p key={original + wording} lang="zh-CN">
          {original} → {wording || t(messages.deleted)}
        </p>
      ))}
    </Callout>
  );
}
