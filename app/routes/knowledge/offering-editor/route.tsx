import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Draft } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { offeringLink, rosterLink } from "#contract/knowledge/learning/values.ts";
import { words } from "../learning/words.ts";
import { DETAILS_FORM, DetailsForm } from "./details-form.tsx";
import { messages } from "./messages.ts";
import { Outline } from "./outline.tsx";
import { placeOfPart } from "./place.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.edit);

const { teaching } = api;
const TICKS = { overwrite: ticked, publishes: ticked };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ draft: Draft; pageNum: number }>> {
  const context = await guard(args);
  const { query } = queryOf(context, z.object({ pageNum: paging.pageNum }));
  const draft = await context.services.call(teaching.draft, { id: subjectOf(context) });
  // The last page goes with its last part.
  const pageNum = Math.min(query.pageNum, Math.ceil(draft.parts / DEFAULT_PAGE_SIZE) || 1);
  const outline = draft.outline.slice((pageNum - 1) * DEFAULT_PAGE_SIZE, pageNum * DEFAULT_PAGE_SIZE);
  return json({ draft: { ...draft, outline }, pageNum });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const here = addressWith(context.url, { remove: undefined });
  async function saved({ id, publishes }: { id: string; publishes: boolean }): Promise<TypedResponse<never>> {
    if (!publishes) return redirectWithMessage(context, here, t(words.saved));
    // The details are saved by now, so a refusal to publish is no rejection of their form.
    return services.call(teaching.publish, { id }).then(
      () => redirectWithMessage(context, here, t(messages.nowPublished)),
      (thrown: unknown) => redirectWithMessage(context, here, caughtProblem(thrown).problem, "fault"),
    );
  }
  return submit(context, {
    course: intent(teaching.updateCourse.input.extend(TICKS), (edit) =>
      services.call(teaching.updateCourse, edit).then(() => saved(edit)),
    ),
    exam: intent(teaching.updateExam.input.extend(TICKS), (edit) =>
      services.call(teaching.updateExam, edit).then(() => saved(edit)),
    ),
    withdraw: callIntent(context, teaching.withdraw, messages.nowWithdrawn, here),
    remove: callIntent(context, teaching.remove, messages.removed, "/exam/manage"),
    removePart: callIntent(context, teaching.removePart, messages.removed, here),
    move: intent(teaching.movePart.input, async (move) => {
      await services.call(teaching.movePart, move);
      return redirect(await placeOfPart(context, move.id, move.partId));
    }),
  });
}

export default function EditOffering(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { draft, pageNum } = useLoaderData<typeof loader>();
  const { id, title, isPublished } = draft;
  const removing = useSearchParams()[0].get("remove");
  const part = draft.outline.find((each) => each.id === removing);
  const lead = (
    <>
      <Badge tone={isPublished ? "brand" : "plain"}>{t(isPublished ? words.published : words.unpublished)}</Badge>{" "}
      {t(messages.audience, { name: draft.institutionName ?? "" })}
    </>
  );
  const actions = (
    <>
      <Link to={offeringLink(draft)} className="button">
        {t(messages.view)}
      </Link>
      <Link to={address({ remove: id })} preventScrollReset className="button">
        {t(words.remove)}
      </Link>
      {isPublished ? (
        <PostForm intent="withdraw" hidden={{ id }}>
          <button type="submit" className="button">
            {t(messages.withdraw)}
          </button>
        </PostForm>
      ) : (
        <>
          {/* Enter presses a form's first button, and must only save. */}
          <button type="submit" form={DETAILS_FORM} tabIndex={-1} aria-hidden="true" className="sr-only" />
          <button type="submit" form={DETAILS_FORM} name="publishes" value="on" className="button button-primary">
            {t(messages.publish)}
          </button>
        </>
      )}
      {isPublished && (
        <Link to={rosterLink(id)} className="button button-primary">
          {t(words.assign)}
        </Link>
      )}
    </>
  );
  return (
    <Page title={title} lead={lead} back={{ to: "/exam/manage", label: t(words.manage) }} actions={actions}>
      <div className="grid gap-4 xl:grid-cols-3">
        <div className="-mt-4 min-w-0 xl:col-span-2">
          <Outline draft={draft} pageNum={pageNum} />
        </div>
        <div className="min-w-0">
          <DetailsForm key={id} {...draft} />
        </div>
      </div>
      {(part || removing === id) && (
        <ConfirmDialog
          title={t(messages.removeTitle, { title: part?.title ?? title })}
          intent={part ? "removePart" : "remove"}
          hidden={part ? { id, partId: part.id } : { id }}
          action={t(words.remove)}
          closeTo={address({ remove: undefined })}
        >
          <p>{t(part ? messages.removePart : messages.removeWhole)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
