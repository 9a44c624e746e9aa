import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { common, useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { CHAT_PATHS, type ChatKind } from "#contract/values/chat.ts";
import { CHECKLIST, checklistNames } from "#contract/values/efficiency.ts";
import { ConversationList } from "./conversation-list.tsx";
import type { OpenConversation, Workbench } from "./loader.server.ts";
import { MessageBox } from "./message-box.tsx";
import { messages, titles, welcomes } from "./messages.ts";
import { Thread } from "./thread.tsx";

/** The screen of /chat and of /aiChat. */
export function WorkbenchPage(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const workbench = useLoaderData<Workbench>();
  const { kind, open } = workbench;
  const actions = open && (
    <>
      {(["rename", "remove"] as const).map((dialog) => (
        <Link key={dialog} to={address({ dialog })} preventScrollReset className="button">
          {say(messages[dialog])}
        </Link>
      ))}
      <Link to={CHAT_PATHS[kind]} className="button button-primary">
        <Icon name="plus" />
        {say(messages.begin)}
      </Link>
    </>
  );
  return (
    <Page title={open?.title ?? say(titles[kind])} lead={open && say(titles[kind])} actions={actions}>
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
  const say = useSay();
  return (
    <div className="flex items-start rounded-lg bg-brand-tint p-4 text-brand-dark">
      <Icon name={kind === "review" ? "scales" : "clock"} size="h-8 w-8" className="mr-3" />
      <div className="self-center">
        <p>{say(welcomes[kind])}</p>
        {kind === "efficiency" && (
          <ul className="cluster mt-2">
            {CHECKLIST.map((item) => (
              <li key={item}>
                <Badge tone="strong">{say(checklistNames[item])}</Badge>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

function Dialogs({ conversation: { id, title } }: { conversation: OpenConversation }): ReactElement | null {
  const say = useSay();
  const dialog = useSearchParams()[0].get("dialog");
  const closeTo = useAddress()({ dialog: undefined });
  if (dialog === "remove") {
    return (
      <ConfirmDialog
        title={say(messages.removeTitle)}
        intent="remove"
        hidden={{ id }}
        action={say(messages.remove)}
        closeTo={closeTo}
      >
        <p className="font-medium">{title}</p>
        <p>{say(messages.removeWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (dialog !== "rename") return null;
  return (
    <Dialog title={say(messages.rename)} closeTo={closeTo}>
      <PostForm intent="rename" hidden={{ id }} className="space-y-3">
        <TextField name="title" label={say(messages.name)} defaultValue={title} autoFocus />
        <DialogActions action={say(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
