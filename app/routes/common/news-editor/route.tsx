import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import type { NewsItem, NewsSummary } from "#contract/common/news/endpoints.ts";
import { id, optional, paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { SettingsPage, settingsWords } from "../site-settings/settings-page.tsx";
import { Editor } from "./editor.tsx";
import { messages } from "./messages.ts";
import { NewsTable } from "./news-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(settingsWords.news);

const BACK_TO_LIST = { add: undefined, edit: undefined, remove: undefined };

type Data = { records: NewsSummary[]; total: number; pageNum: number; toEdit: NewsItem | null };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { pageNum, edit } = queryOf(context, z.object({ pageNum: paging.pageNum, edit: optional(id) })).query;
  const page = await context.services.call(api.news.list, { pageNum });
  return json({ ...page, pageNum, toEdit: edit ? await context.services.call(api.news.get, { id: edit }) : null });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const list = addressWith(context.url, BACK_TO_LIST);
  return submit(context, {
    add: callIntent(context, api.news.create, messages.saved),
    edit: intent(api.news.edit.input.extend({ overwrite: ticked }), async (edit) => {
      await context.services.call(api.news.edit, edit);
      return redirectWithMessage(context, list, context.t(messages.saved));
    }),
    publish: callIntent(context, api.news.publish, messages.published, list),
    withdraw: callIntent(context, api.news.withdraw, messages.withdrawn, list),
    remove: callIntent(context, api.news.remove, settingsWords.removed, list),
  });
}

export default function NewsSettings(): ReactElement {
  const t = useT();
  const { records, total, pageNum, toEdit } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const list = useAddress()(BACK_TO_LIST);
  const toRemove = records.find((item) => item.id === search.get("remove"));
  if (toEdit || search.has("add")) {
    return (
      <SettingsPage>
        <Editor key={toEdit?.id} item={toEdit} closeTo={list} />
      </SettingsPage>
    );
  }

  const add = (
    <Link to="/setSystem/news?add" className="button button-primary">
      {t(messages.add)}
    </Link>
  );
  return (
    <SettingsPage>
      <ListSection id="news" title={t(messages.list)} tools={add}>
        {records.length > 0 && <NewsTable items={records} />}
        {total > 0 ? (
          <Paging total={total} pageNum={pageNum} list="news" />
        ) : (
          <EmptyState title={t(messages.none)}>{t(messages.noneHint)}</EmptyState>
        )}
      </ListSection>
      {toRemove && (
        <ConfirmDialog
          title={t(messages.removeTitle)}
          intent="remove"
          hidden={{ id: toRemove.id }}
          action={t(settingsWords.remove)}
          closeTo={list}
        >
          <p>{t(messages.removeWarning, { title: toRemove.title })}</p>
        </ConfirmDialog>
      )}
    </SettingsPage>
  );
}
