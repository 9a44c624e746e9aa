import { randomUUID } from "node:crypto";
import {
  type ActionFunctionArgs,
  json,
  type LoaderFunctionArgs,
  redirect,
  redirectDocument,
  type TypedResponse,
} from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import type { Letter } from "#contract/review/letters/endpoints.ts";
import { PAPER_FORMATS } from "#contract/review/papers/values.ts";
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
  const context = await guard(args);
  const documentId = subjectOf(context);
  const letter = await context.services.call(api.letters.get, { documentId });
  const { counts, stage, canDecide, frozen } = await context.services.call(api.documents.record, { id: documentId });
  const objection = letter.objection && wordNotice(letter.objection, context.language);
  const { isCheckedThrough } = await context.services.call(api.particulars.get, { documentId });
  const isUnchecked = !isCheckedThrough && canDecide && !frozen;
  return json({ documentId, counts, stage, letter, objection, isUnchecked, editorId: randomUUID() });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const here = addressWith(context.url, { dialog: undefined });
  return submit<{ savedAt: string }>(
    context,
    {
      save: intent(letterForm, async ({ after, ...edit }) => {
        const saved = await services.call(api.letters.save, edit);
        if (after === "stay") return json(saved);
        if (after === "return") return redirectWithMessage(context, here, t(messages.saved));
        if (after === "issue") return redirect(addressWith(context.url, { dialog: "issue" }));
        return redirect(`/download/letter?id=${edit.documentId}&format=${after}`);
      }),
      issue: intent(issueForm, async (issue) => {
        const { number } = await services.call(api.letters.issue, issue);
        return redirectWithMessage(context, here, t(messages.issued, { number }));
      }),
      rebuild: intent(api.letters.rebuild.input, async (letter) => {
        await services.call(api.letters.rebuild, letter);
        const back = await redirectWithMessage(context, here, t(messages.rebuilt));
        // A whole new page, so that the editor starts again from the new body.
        return redirectDocument(here, { headers: back.headers });
      }),
    },
    { textMegabytes: 2 },
  );
}

export default function Review(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { documentId, counts, stage, letter, objection, isUnchecked, editorId } = useLoaderData<Data>();
  if (letter.issued) return <IssuedLetterPage issued={letter.issued} text={letter.text} />;

  const findings = `/detail?id=${documentId}`;
  const rebuild = (
    <Link to={address({ dialog: "rebuild" })} preventScrollReset className="link">
      {t(messages.rebuild)}
    </Link>
  );
  return (
    <Page
      title={t(messages.title)}
      back={{ to: findings, label: t(messages.back) }}
      lead={
        !letter.isStale && (
          <p className="print:hidden">
            {t(messages.basis, counts)} {letter.version > 0 && rebuild}
          </p>
        )
      }
    >
      {letter.isStale && (
        <Callout tone="fault" className="mb-4">
          {t(messages.stale)} {rebuild}
        </Callout>
      )}
      {counts.suspected > 0 && (
        <Callout tone="note" className="mb-4 print:hidden">
          <Link to={`${findings}&show=suspected`} className="link">
            {t(messages.undecided, counts)}
          </Link>
        </Callout>
      )}
      <LetterEditor key={documentId} {...{ documentId, stage, letter, objection, editorId }} />
      {search.get("dialog") === "issue" && letter.nextNumber && (
        <IssueDialog {...{ documentId, letter, objection, isUnchecked }} />
      )}
      {search.get("dialog") === "rebuild" && (
        <ConfirmDialog
          title={t(messages.rebuildTitle)}
          intent="rebuild"
          hidden={{ documentId }}
          action={t(messages.rebuildNow)}
          closeTo={address({ dialog: undefined })}
        >
          <p>{t(messages.rebuildWarning)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
