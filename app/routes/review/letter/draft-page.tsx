import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { useT } from "#app/components/words.ts";
import { IssueDialog } from "./issue-dialog.tsx";
import { LetterEditor } from "./letter-editor.tsx";
import { messages } from "./messages.ts";
import { Opinions } from "./opinions.tsx";
import { signOffMessages } from "./sign-off-messages.ts";
import type { View } from "./view.server.ts";

export function DraftPage(view: View): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { documentId, counts, letter, signOff } = view;
  const maySend = signOff.handlers ? signOff.mayStart : letter.nextNumber !== null;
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
      {letter.replaces && (
        <Callout tone="note" className="mb-4 print:hidden">
          {t(signOffMessages.replacing, { number: letter.replaces })}
        </Callout>
      )}
      {signOff.handlers && !maySend && (
        <Callout tone="note" className="mb-4 print:hidden">
          {t(signOffMessages.sentByHandlers, { names: signOff.handlers.join("、") })}
        </Callout>
      )}
      <Opinions documentId={documentId} opinions={signOff.opinions} className="mb-4" />
      <LetterEditor key={documentId} {...view} maySend={maySend} />
      {search.get("dialog") === "issue" && maySend && <IssueDialog {...view} />}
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
