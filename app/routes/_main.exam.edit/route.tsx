import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { Draft } from "#contract/endpoints/teaching.ts";
import { paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { offeringLink, rosterLink } from "#contract/values/learning.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/values/wire.ts";
import { words } from "../_main.exam/words.ts";
import { DETAILS_FORM, DetailsForm } from "./details-form.tsx";
import { messages } from "./messages.ts";
import { Outline } from "./outline.tsx";
import { placeOfPart } from "./place.server.ts";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.edit);

const { teaching } = api;
const TICKS = { overwrite: ticked, publishes: ticked };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<{ draft: Draft; pageNum: number }>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, z.object({ pageNum: paging.pageNum }));
  const draft = await visit.services.call(teaching.draft, { id: subjectOf(visit) });
  // The last page goes with its last part.
  const pageNum = Math.min(query.pageNum, Math.ceil(draft.parts / DEFAULT_PAGE_SIZE) || 1);
  const outline = draft.outline.slice((pageNum - 1) * DEFAULT_PAGE_SIZE, pageNum * DEFAULT_PAGE_SIZE);
  return json({ draft: { ...draft, outline }, pageNum });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  const { services, say } = visit;
  const here = addressWith(visit.url, { remove: undefined });
  async function saved({ id, publishes }: { id: string; publishes: boolean }): Promise<TypedResponse<never>> {
    if (!publishes) return redirectSaying(visit, here, say(words.saved));
    // The details are saved by now, so a refusal to publish is no rejection of their form.
    return services.call(teaching.publish, { id }).then(
      () => redirectSaying(visit, here, say(messages.nowPublished)),
      (thrown: unknown) => redirectSaying(visit, here, caughtProblem(thrown).problem, "fault"),
    );
  }
  return submit(visit, {
    course: intent(teaching.updateCourse.input.extend(TICKS), (edit) =>
      services.call(teaching.updateCourse, edit).then(() => saved(edit)),
    ),
    exam: intent(teaching.updateExam.input.extend(TICKS), (edit) =>
      services.call(teaching.updateExam, edit).then(() => saved(edit)),
    ),
    withdraw: callIntent(visit, teaching.withdraw, messages.nowWithdrawn, here),
    remove: callIntent(visit, teaching.remove, messages.removed, "/exam/manage"),
    removePart: callIntent(visit, teaching.removePart, messages.removed, here),
    move: intent(teaching.movePart.input, async (move) => {
      await services.call(teaching.movePart, move);
      return redirect(await placeOfPart(visit, move.id, move.partId));
    }),
  });
}

export default function EditOffering(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const { draft, pageNum } = useLoaderData<typeof loader>();
  const { id, title, isPublished } = draft;
  const removing = useSearchParams()[0].get("remove");
  const part = draft.outline.find((each) => each.id === removing);
  const lead = (
    <>
      <Badge tone={isPublished ? "brand" : "plain"}>{say(isPublished ? words.published : words.unpublished)}</Badge>{" "}
      {say(messages.audience, { name: draft.institutionName ?? "" })}
    </>
  );
  const actions = (
    <>
      <Link to={offeringLink(draft)} className="button">
        {say(messages.view)}
      </Link>
      <Link to={address({ remove: id })} preventScrollReset className="button">
        {say(words.remove)}
      </Link>
      {isPublished ? (
        <PostForm intent="withdraw" hidden={{ id }}>
          <button type="submit" className="button">
            {say(messages.withdraw)}
          </button>
        </PostForm>
      ) : (
        <>
          {/* Enter presses a form's first button, and must only save. */}
          <button type="submit" form={DETAILS_FORM} tabIndex={-1} aria-hidden="true" className="sr-only" />
          <button type="submit" form={DETAILS_FORM} name="publishes" value="on" className="button button-primary">
            {say(messages.publish)}
          </button>
        </>
      )}
      {isPublished && (
        <Link to={rosterLink(id)} className="button button-primary">
          {say(words.assign)}
        </Link>
      )}
    </>
  );
  return (
    <Page title={title} lead={lead} back={{ to: "/exam/manage", label: say(words.manage) }} actions={actions}>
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
          title={say(messages.removeTitle, { title: part?.title ?? title })}
          intent={part ? "removePart" : "remove"}
          hidden={part ? { id, partId: part.id } : { id }}
          action={say(words.remove)}
          closeTo={address({ remove: undefined })}
        >
          <p>{say(part ? messages.removePart : messages.removeWhole)}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
