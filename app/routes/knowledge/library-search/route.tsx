import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { submit } from "#app/forms/submit.server.ts";
import { Filters } from "./filters.tsx";
import { importIntent } from "./import.server.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { messages } from "./messages.ts";
import { ResultList } from "./result-list.tsx";
import { loadView } from "./search.server.ts";
import { TABS, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  return json(await loadView(await guard(args)));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, { import: importIntent(context) }, { files: 1 });
}

export default function MaterialSearch(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const view = useLoaderData<View>();
  const { results, counts, pageNum, isFiltered, canImport } = view;
  // The words follow the user from tab to tab. The filters belong to one.
  const tabs = TABS.map((tab) => ({
    to: addressWith({ pathname: "/search", search: "" }, { tab, keyword: search.get("keyword") || undefined }),
    label: [t(messages[tab]), counts[tab]].filter(Boolean).join(" "),
    isCurrent: tab === view.tab,
  }));
  const toImport = (
    <Link to={address({ dialog: "import" })} preventScrollReset className="button button-primary">
      <Icon name="upload" />
      {t(messages.import)}
    </Link>
  );
  return (
    <Page title={t(messages.title)} actions={canImport && view.tab === "statutes" && toImport}>
      <section aria-labelledby="results" className="card px-5 pb-5 pt-2">
        <Tabs label={t(messages.collections)} tabs={tabs} />
        <Filters {...view} />
        <h2 id="results" tabIndex={-1} className="mb-2 mt-1 scroll-mt-[28rem] text-lg font-bold">
          {t(messages.results)}
        </h2>
        {results?.hasMore && (
          <Callout tone="note" className="mb-3 text-sm">
            {t(messages.hasMore, { most: results.total })}
          </Callout>
        )}
        {results && <ResultList results={results} isFiltered={isFiltered} />}
        <Paging list="results" total={results?.total ?? 0} pageNum={pageNum} />
      </section>
      {canImport && search.get("dialog") === "import" && <ImportDialog />}
    </Page>
  );
}
