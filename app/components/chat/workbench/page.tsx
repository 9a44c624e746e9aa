import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { CHECKLIST, checklistNames } from "#contract/knowledge/chat/efficiency.ts";
import { CHAT_PATHS, type ChatKind } from "#contract/knowledge/chat/values.ts";
import { ConversationList } from "./conversation-list.tsx";
import type { OpenConversation, Workbench } from "./loader.server.ts";
import { MessageBox } from "./message-box.tsx";
import { messages, titles, welcomes } from "./messages.ts";
import { Thread } from "./thread.tsx";

/** The screen of /chat and of /aiChat. */
export function WorkbenchPage(): ReactElement {
  const t = useT();
  const address = useAddress();
  const workbench = useLoaderData<Workbench>();
  const { kind, open } = workbench;
  const actions = open && (
    <>
      {(["rename", "remove"] as const).map((dialog) => (
        <Link key={dialog} to={address({ dialog })} preventScrollReset className="button">
          {t(messages[dialog])}
        </Link>
      ))}
      <Link to={CHAT_PATHS[kind]} className="button button-primary">
        <Icon name="plus" />
        {t(messages.begin)}
      </Link>
    </>
  );
  return (
    <Page title={open?.title ?? t(titles[kind])} lead={open && t(titles[kind])} actions={actions}>
      <div className="grid gap-4 xl:grid-cols-[minmax(0,1fr)_15rem] print:block">
        <div className="min-w-0 space-y-4">
          {open ? <Thread conversation={open} /> : <Welcome kind={kind} />}
          <MessageBox key={open?.id} {...workbench} />
        </div>
        <div className="min-w-0">
          <ConversationList {...workbench} />
        </div>
      </div>
      {open && <Dialogs conversation={open} />}
    </Page>
  );
}

function Welcome({ kind }: { kind: ChatKind }): ReactElement {
  const t = useT();
  return (
    <div className="flex items-start rounded-lg bg-brand-tint p-4 text-brand-dark">
      <Icon name={kind === "review" ? "scales" : "clock"} size="h-8 w-8" className="mr-3" />
      <div className="self-center">
        <p>{t(welcomes[kind])}</p>
        {kind === "efficiency" && (
          <ul className="cluster mt-2">
            {CHECKLIST.map((item) => (
              <li key={item}>
                <Badge tone="strong">{t(checklistNames[item])}</Badge>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

function Dialogs({ conversation: { id, title } }: { conversation: OpenConversation }): ReactElement | null {
  const t = useT();
  const dialog = useSearchParams()[0].get("dialog");
  const closeTo = useAddress()({ dialog: undefined });
  if (dialog === "remove") {
    return (
      <ConfirmDialog
        title={t(messages.removeTitle)}
        intent="remove"
        hidden={{ id }}
        action={t(messages.remove)}
        closeTo={closeTo}
      >
        <p className="font-medium">{title}</p>
        <p>{t(messages.removeWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (dialog !== "rename") return null;
  return (
    <Dialog title={t(messages.rename)} closeTo={closeTo}>
      <PostForm intent="rename" hidden={{ id }} className="space-y-3">
        <TextField name="title" label={t(messages.name)} defaultValue={title} autoFocus />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
