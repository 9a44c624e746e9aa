import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices/index.ts";
import { dayOf, daysAfter, daysBetween } from "#contract/values/calendar.ts";
import { periodWording } from "#contract/values/periods.ts";
import { cellName, isOwed, returnTaskLink, returnWords, USUAL_DAYS_TO_CORRECT } from "#contract/values/returns.ts";
import { Standing } from "../_main.dataReport/standing.tsx";
import { words } from "../_main.dataReport/words.ts";
import { Dialogs } from "./dialogs.tsx";
import { History } from "./history.tsx";
import { intentsOf, type Unreadable } from "./intents.server.ts";
import { messages } from "./messages.ts";
import { SheetOffer } from "./sheet-upload.tsx";
import { Tables } from "./tables.tsx";
import type { Content, Heading } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const pageQuery = z.object({ pageNum: paging.pageNum });

type Data = { heading: Heading; content: Content | null; pageNum: number; usualDueOn: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { pageNum } = queryOf(visit, pageQuery).query;
  const { content, ...heading } = await visit.services.call(api.returns.get, { id: subjectOf(visit), pageNum });
  const disagreements = Object.fromEntries(
    (content?.disagreements ?? []).map(({ item, column, what }) => [
      cellName(item, column),
      wordNotice(what, visit.language),
    ]),
  );
  const today = dayOf(new Date());
  const usualDueOn = daysAfter(today, Math.max(USUAL_DAYS_TO_CORRECT, daysBetween(today, heading.dueOn)));
  return json({ heading, content: content && { ...content, disagreements }, pageNum, usualDueOn });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Unreadable | Rejected>> {
  const visit = await guard(args);
  return submit(visit, intentsOf(visit), { files: 1 });
}

export default function UnitReturn(): ReactElement {
  const say = useSay();
  const { heading, content, pageNum, usualDueOn } = useLoaderData<typeof loader>();
  const { task, unitName, dueOn, state, canEdit, isSuperior, history } = heading;
  const sentBack = state === "sent-back" && history.find(({ step }) => step === "sent-back");
  const period = say(periodWording(task));
  return (
    <Page
      title={task.title}
      lead={
        <>
          <span className="mr-2">{[unitName, period, say(words.dueBy, { day: dueOn })].join(" · ")}</span>
          <Standing {...heading} />
        </>
      }
      back={
        isSuperior
          ? { to: returnTaskLink(task.id), label: say(returnWords.byUnit) }
          : { to: "/dataReport", label: say(words.title) }
      }
      actions={content && <Actions {...heading} />}
    >
      {/* First, so that without scripts it is one Tab from the word that the figures were saved. */}
      {content && <Dialogs heading={heading} content={content} usualDueOn={usualDueOn} />}
      {sentBack && (
        <Callout tone="note" className="mb-4 whitespace-pre-line">
          <b>{say(messages.sentBackBy, { name: sentBack.by })}</b> {sentBack.text}
          {!canEdit && <p className="text-sm">{say(messages.lastFiled)}</p>}
        </Callout>
      )}
      {canEdit && task.note && (
        <Callout tone="note" className="mb-4 whitespace-pre-line">
          <b className="mr-2">{say(words.note)}</b>
          {task.note}
        </Callout>
      )}
      {content ? (
        <Tables heading={heading} content={content} pageNum={pageNum} />
      ) : (
        <div className="card">
          <EmptyState icon="table" title={say(messages.nothingYet)}>
            {say(messages.nothingYetAdvice)}
          </EmptyState>
        </div>
      )}
      <div className={`mt-4 grid items-start gap-x-4 ${canEdit ? "lg:grid-cols-2" : ""}`}>
        {canEdit && <SheetOffer />}
        <History history={history} />
      </div>
    </Page>
  );
}

function Actions({ id, version, state, isSuperior }: Heading): ReactElement {
  const say = useSay();
  const address = useAddress();
  return (
    <>
      <a href={`/download/return?id=${id}`} className="button">
        <Icon name="download" />
        {say(messages.download)}
      </a>
      {isSuperior && !isOwed(state) && (
        <Link to={address({ dialog: "sendBack" })} preventScrollReset className="button">
          {say(messages.sendBack)}
        </Link>
      )}
      {isSuperior && state === "submitted" && (
        <PostForm intent="accept" hidden={{ id, version }}>
          <button type="submit" className="button button-primary">
            {say(messages.accept)}
          </button>
        </PostForm>
      )}
    </>
  );
}
