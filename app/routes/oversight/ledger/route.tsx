import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Callout } from "#app/components/callout.tsx";
import { Page } from "#app/components/page.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import type { LedgerRecord } from "#contract/oversight/ledgers/endpoints.ts";
import { ledgerLink, ledgerNames, UNIT_FIGURES } from "#contract/oversight/ledgers/values.ts";
import { changeIntents } from "./changes.server.ts";
import { LedgerList } from "./ledger-list.tsx";
import { Measures } from "./measures.tsx";
import { messages } from "./messages.ts";
import { Sample, Terms, Units } from "./supervising.tsx";
import { loadView } from "./view.server.ts";
import { TABS, type View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  return json(await loadView(await guard(args)));
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  return submit(context, changeIntents(context));
}

export default function Ledger(): ReactElement {
  const t = useT();
  const view = useLoaderData<typeof loader>();
  if (!view.ledger) return <LedgerList {...view.list} />;
  const { ledger, pane } = view;
  const { id, isSupervisor, dueOn, withoutUnit } = ledger;
  return (
    <Page
      title={`${t(messages.title)} · ${ledger.name}`}
      back={
        isSupervisor
          ? { to: `/assignmentDetail?id=${id}`, label: t(messages.toTask) }
          : { to: "/ledger", label: t(messages.ledgers) }
      }
      lead={
        <div className="cluster">
          {ledger.isClosed && <Badge>{t(messages.closed)}</Badge>}
          <span>{ledger.issuerName}</span>
          {dueOn && <span>{t(messages.due, { day: dueOn })}</span>}
        </div>
      }
      actions={
        <>
          {isSupervisor && (
            <a href={`/download/ledger?id=${id}&documents`} className="button">
              {t(messages.exportDocuments)}
            </a>
          )}
          <a href={`/download/ledger?id=${id}`} className="button">
            {t(messages.exportLedger)}
          </a>
        </>
      }
    >
      {ledger.note && <p className="mb-4 whitespace-pre-line text-slate-700">{ledger.note}</p>}
      {withoutUnit > 0 && (
        <Callout tone="note" className="mb-4">
          {t(messages.withoutUnit, { count: withoutUnit })}
        </Callout>
      )}
      <Figures ledger={ledger} />
      {isSupervisor && (
        <Tabs
          label={t(messages.views)}
          tabs={TABS.map((tab) => ({
            to: `${ledgerLink(id)}&tab=${tab}`,
            label: t(messages[tab]),
            isCurrent: tab === pane.tab,
          }))}
        />
      )}
      {pane.tab === "measures" && <Measures ledger={ledger} {...pane} />}
      {pane.tab === "units" && <Units ledger={ledger} {...pane} />}
      {pane.tab === "sample" && <Sample ledger={ledger} />}
      {pane.tab === "terms" && <Terms ledger={ledger} {...pane} />}
    </Page>
  );
}

function Figures({ ledger: { id, counts } }: { ledger: LedgerRecord }): ReactElement {
  const t = useT();
  return (
    <ul className="card mb-4 grid grid-cols-4 p-2 text-center sm:grid-cols-7">
      {(["all", ...UNIT_FIGURES] as const).map((figure) => (
        <li key={figure}>
          <Link
            to={`${ledgerLink(id)}&tab=measures${figure === "all" ? "" : `&state=${figure}`}#measures`}
            className="block p-2 text-sm hover:underline"
          >
            <span className="block text-2xl font-bold tabular-nums text-brand">{counts[figure]}</span>{" "}
            {t(ledgerNames[figure])}
          </Link>
        </li>
      ))}
    </ul>
  );
}
