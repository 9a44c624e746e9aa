import { randomUUID } from "node:crypto";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  redirect,
  redirectDocument,
  type TypedResponse,
} from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { DocumentSummary } from "#contract/endpoints/documents.ts";
import type { Letter } from "#contract/endpoints/letters.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { PAPER_FORMATS } from "#contract/values/papers.ts";
import { IssueDialog } from "./issue-dialog.tsx";
import { IssuedLetterPage } from "./issued-letter.tsx";
import { LetterEditor } from "./letter-editor.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const letterForm = api.letters.save.input.extend({
  overwrite: ticked,
  after: z.enum(["return", "stay", "issue", ...PAPER_FORMATS]).default("return"),
});

const issueForm = api.letters.issue.input.extend({ isStillRight: ticked });

type Data = Pick<DocumentSummary, "counts" | "stage"> & {
  documentId: string;
  letter: Letter;
  objection: string | null;
  editorId: string;
  /** Issuing would fix a review form that nobody has read the text through for, and this user could still mend that. */
  isUnchecked: boolean;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const documentId = subjectOf(visit);
  const letter = await visit.services.call(api.letters.get, { documentId });
  const { counts, stage, canDecide, frozen } = await visit.services.call(api.documents.record, { id: documentId });
  const objection = letter.objection && wordNotice(letter.objection, visit.language);
  const { isCheckedThrough } = await visit.services.call(api.particulars.get, { documentId });
  const isUnchecked = !isCheckedThrough && canDecide && !frozen;
  return json({ documentId, counts, stage, letter, objection, isUnchecked, editorId: randomUUID() });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { services, say } = visit;
  const here = addressWith(visit.url, { dialog: undefined });
  return submit<{ savedAt: string }>(
    visit,
    {
      save: intent(letterForm, async ({ after, ...edit }) => {
        const saved = await services.call(api.letters.save, edit);
        if (after === "stay") return json(saved);
        if (after === "return") return redirectSaying(visit, here, say(messages.saved));
        if (after === "issue") return redirect(addressWith(visit.url, { dialog: "issue" }));
        return redirect(`/download/letter?id=${edit.documentId}&format=${after}`);
      }),
      issue: intent(issueForm, async (issue) => {
        const { number } = await services.call(api.letters.issue, issue);
        return redirectSaying(visit, here, say(messages.issued, { number }));
      }),
      rebuild: intent(api.letters.rebuild.input, async (letter) => {
        await services.call(api.letters.rebuild, letter);
        const back = await redirectSaying(visit, here, say(messages.rebuilt));
        // A whole new page, so that the editor starts again from the new body.
        return redirectDocument(here, { headers: back.headers });
      }),
    },
    { textMegabytes: 2 },
  );
}

export default function Review(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const { documentId, counts, stage, letter, objection, isUnchecked, editorId } = useLoaderData<Data>();
  if (letter.issued) return <IssuedLetterPage issued={letter.issued} text={letter.text} />;

  const findings = `/detail?id=${documentId}`;
  const rebuild = (
    <Link to={address({ dialog: "rebuild" })} preventScrollReset className="link">
      {say(messages.rebuild)}
    </Link>
  );
  return (
    <Page
      title={say(messages.title)}
      back={{ to: findings, label: say(messages.back) }}
      lead={
        !letter.isStale && (
          <p className="print:hidden">
            {say(messages.basis, counts)} {letter.version > 0 && rebuild}
          </p>
        )
      }
    >
      {letter.isStale && (
        <Callout tone="fault" className="mb-4">
          {say(messages.stale)} {rebuild}
        </Callout>
      )}
      {counts.suspected > 0 && (
        <Callout tone="note" className="mb-4 print:hidden">
          <Link to={`${findings}&show=suspected`} className="link">
            {say(messages.undecided, counts)}
          </Link>
        </Callout>
      )}
      <LetterEditor key={documentId} {...{ documentId, stage, letter, objection, editorId }} />
      {search.get("dialog") === "issue" && letter.nextNumber && (
        <IssueDialog {...{ documentId, letter, objection, isUnchecked }} />
      )}
      {search.get("dialog") === "rebuild" && (
        <ConfirmDialog
          title={say(messages.rebuildTitle)}
          intent="rebuild"
          hidden={{ documentId }}
          action={say(messages.rebuildNow)}
          closeTo={address({ dialog: undefined })}
        >
          <p>{say(messages.rebuildWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
