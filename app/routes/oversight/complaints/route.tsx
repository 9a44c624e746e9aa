import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { titled } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import type { ReceivedFile } from "#app/forms/receive.server.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { ReceivedComplaint } from "#contract/oversight/complaints/endpoints.ts";
import { COMPLAINT_FORM } from "../public-complaint/uploads.server.ts";
import { upload } from "../work-orders/uploads.server.ts";
import { ComplaintList, type ListView } from "./complaint-list.tsx";
import { ComplaintPage } from "./complaint-page.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

type View = ListView | { complaint: ReceivedComplaint };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { services, url, profile } = context;
  const calls = api.complaints;
  if (url.searchParams.has("id"))
    return json({ complaint: await services.call(calls.get, { id: subjectOf(context) }) });
  return json({
    ...(await loadList(context, calls.list.input.pick({ pageNum: true }), (query) => services.call(calls.list, query))),
    receiver: profile.isRoot ? await services.call(calls.receiver, {}) : null,
    ticket: crypto.randomUUID(),
    today: dayOf(new Date()),
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const { services, t } = context;
  const calls = api.complaints;
  const here = addressWith(context.url, { dialog: undefined });
  const idsOf = async (files: ReceivedFile[]): Promise<string[]> =>
    (await upload(context, files, "fileIds")).map(({ id }) => id);
  return submit<{ code: string }>(
    context,
    {
      record: intent(calls.record.input, async (told, files) =>
        json(await services.call(calls.record, { ...told, fileIds: await idsOf(files) })),
      ),
      recordMore: intent(calls.recordMore.input, async (more, files) => {
        await services.call(calls.recordMore, { ...more, fileIds: await idsOf(files) });
        return redirectWithMessage(context, here, t(messages.saved));
      }),
      askForMore: callIntent(context, calls.askForMore, messages.saved, here),
      transfer: callIntent(context, calls.transfer, messages.saved, here),
      decline: callIntent(context, calls.decline, messages.saved, here),
      reply: callIntent(context, calls.reply, messages.saved, here),
      setReceiver: callIntent(context, calls.setReceiver, messages.saved),
    },
    COMPLAINT_FORM,
  );
}

export default function Complaints(): ReactElement {
  const view = useLoaderData<View>();
  return "complaint" in view ? <ComplaintPage {...view} /> : <ComplaintList {...view} />;
}
