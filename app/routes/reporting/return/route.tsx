import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Callout } from "#app/components/callout.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { dayOf, daysAfter, daysBetween } from "#contract/common/calendar.ts";
import { periodWording } from "#contract/common/periods.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import {
  cellName,
  isOwed,
  returnTaskLink,
  returnWords,
  USUAL_DAYS_TO_CORRECT,
} from "#contract/reporting/returns/values.ts";
import { ReturnStatus } from "../return-list/status.tsx";
import { words } from "../return-list/words.ts";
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
  const context = await guard(args);
  const { pageNum } = queryOf(context, pageQuery).query;
  const { content, ...heading } = await context.services.call(api.returns.get, { id: subjectOf(context), pageNum });
  const disagreements = Object.fromEntries(
    (content?.disagreements ?? []).map(({ item, column, what }) => [
      cellName(item, column),
      wordNotice(what, context.language),
    ]),
  );
  const today = dayOf(new Date());
  const usualDueOn = daysAfter(today, Math.max(USUAL_DAYS_TO_CORRECT, daysBetween(today, heading.dueOn)));
  return json({ heading, content: content && { ...content, disagreements }, pageNum, usualDueOn });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Unreadable | Rejected>> {
  const context = await guard(args);
  return submit(context, intentsOf(context), { files: 1 });
}

export default function UnitReturn(): ReactElement {
  const t = useT();
  const { heading, content, pageNum, usualDueOn } = useLoaderData<typeof loader>();
  const { task, unitName, dueOn, state, canEdit, isSuperior, history } = heading;
  const sentBack = state === "sent-back" && history.find(({ step }) => step === "sent-back");
  const period = t(periodWording(task));
  return (
    <Page
      title={task.title}
      lead={
        <>
          <span className="mr-2">{[unitName, period, t(words.dueBy, { day: dueOn })].join(" · ")}</span>
          <ReturnStatus {...heading} />
        </>
      }
      back={
        isSuperior
          ? { to: returnTaskLink(task.id), label: t(returnWords.byUnit) }
          : { to: "/dataReport", label: t(words.title) }
      }
      actions={content && <Actions {...heading} />}
    >
      {/* First, so that without scripts it is one Tab from the word that the figures were saved. */}
      {content && <Dialogs heading={heading} content={content} usualDueOn={usualDueOn} />}
      {sentBack && (
        <Callout tone="note" className="mb-4 whitespace-pre-line">
          <b>{t(messages.sentBackBy, { name: sentBack.by })}</b> {sentBack.text}
          {!canEdit && <p className="text-sm">{t(messages.lastFiled)}</p>}
        </Callout>
      )}
      {canEdit && task.note && (
        <Callout tone="note" className="mb-4 whitespace-pre-line">
          <b className="mr-2">{t(words.note)}</b>
          {task.note}
        </Callout>
      )}
      {content ? (
        <Tables heading={heading} content={content} pageNum={pageNum} />
      ) : (
        <div className="card">
          <EmptyState icon="table" title={t(messages.nothingYet)}>
            {t(messages.nothingYetAdvice)}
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
  const t = useT();
  const address = useAddress();
  return (
    <>
      <a href={`/download/return?id=${id}`} className="button">
        <Icon name="download" />
        {t(messages.download)}
      </a>
      {isSuperior && !isOwed(state) && (
        <Link to={address({ dialog: "sendBack" })} preventScrollReset className="button">
          {t(messages.sendBack)}
        </Link>
      )}
      {isSuperior && state === "submitted" && (
        <PostForm intent="accept" hidden={{ id, version }}>
          <button type="submit" className="button button-primary">
            {t(messages.accept)}
          </button>
        </PostForm>
      )}
    </>
  );
}
