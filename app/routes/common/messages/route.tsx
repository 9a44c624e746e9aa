import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useOutletContext, useRevalidator, useSearchParams } from "@remix-run/react";
import { type ReactElement, useEffect, useRef } from "react";
import { localAddress } from "#app/auth/addresses.ts";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import type { ListData } from "#app/components/list-section.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { MessageList, type Row } from "./message-list.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<ListData<Row>>> {
  const context = await guard(args);
  const listQuery = api.messages.list.input.omit({ pageSize: true });
  const list = await loadList(context, listQuery, (query) => context.services.call(api.messages.list, query));
  const settled = await context.services.call(api.todos.settledMessages, { ids: list.rows.map(({ id }) => id) });
  const rows = list.rows.map(({ what, ...message }) => ({
    ...message,
    text: wordNotice(what, context.language),
    isSettled: settled.includes(message.id),
  }));
  return json({ ...list, rows });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  return submit(context, {
    open: intent(api.messages.markRead.input, async (message) => {
      const { link } = await services.call(api.messages.markRead, message);
      return redirect(localAddress(link) ?? "/message");
    }),
    markRead: intent(api.messages.markManyRead.input, async (chosen) => {
      await services.call(api.messages.markManyRead, chosen);
      return redirectWithMessage(context, addressWith(context.url, {}), t(messages.marked));
    }),
  });
}

export default function Messages(): ReactElement {
  const t = useT();
  const address = useAddress();
  const show = useSearchParams()[0].get("show") || undefined;
  const { rows, total, pageNum } = useLoaderData<typeof loader>();
  const unread = useOutletContext<number>();
  useFollow(unread);
  const tabs = ([undefined, "unread", "read"] as const).map((tab) => ({
    to: address({ show: tab, pageNum: undefined }),
    label: t(tab ? messages[tab] : common.all),
    isCurrent: tab === show,
  }));
  const markAll = (
    <PostForm intent="markRead" id="all" hidden={{ ids: "all" }}>
      <button type="submit" className="button">
        {t(messages.markAll)}
      </button>
    </PostForm>
  );
  return (
    <Page title={t(messages.title)} actions={unread > 0 && markAll}>
      <div id="messages" tabIndex={-1} className="card px-5 pb-5 pt-2">
        <Tabs label={t(messages.show)} tabs={tabs} />
        {rows.length > 0 ? (
          <MessageList rows={rows} />
        ) : (
          <EmptyState icon="bell" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
        <Paging list="messages" total={total} pageNum={pageNum} />
      </div>
    </Page>
  );
}

/** Fetches the list again when a message arrives. */
function useFollow(unread: number): void {
  const { revalidate } = useRevalidator();
  const before = useRef(unread);
  useEffect(() => {
    if (unread > before.current) revalidate();
    before.current = unread;
  }, [unread, revalidate]);
}
