import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard, type SignedInVisit } from "#app/auth/guard.server.ts";
import { titled } from "#app/components/words.ts";
import { submit } from "#app/forms/submit.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { orderFilters } from "#contract/endpoints/work-orders.ts";
import { id, optional, paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/values/people.ts";
import { MAX_ATTACHMENTS, ORDER_SOURCES } from "#contract/values/work-orders.ts";
import { orderIntents } from "./intents.server.ts";
import { messages } from "./messages.ts";
import { NewOrder } from "./new-order.tsx";
import { OrderList } from "./order-list.tsx";
import { OrderPage } from "./order-page.tsx";
import { Preview, usePreview } from "./preview.tsx";
import type { ListView, OrderView, View } from "./view.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(messages.title);

const listQuery = orderFilters.extend({ pageNum: paging.pageNum });
const newQuery = z.object({ new: optional(z.enum(ORDER_SOURCES)), document: optional(id) });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const visit = await guard(args);
  const { services, url, login } = visit;
  if (url.searchParams.has("id")) return json(await loadOrder(visit));
  const { new: source, document: documentId } = queryOf(visit, newQuery).query;
  if (!source || (source === "findings" && !documentId)) return json(await loadList(visit));
  return json({
    screen: "new",
    source,
    subject: documentId ? await services.call(api.workOrders.subject, { documentId }) : null,
    choices: await services.call(api.workOrders.choices, {}),
    userId: login.userId,
    today: dayOf(new Date()),
  });
}

async function loadList(visit: SignedInVisit): Promise<ListView> {
  const { query, errors } = queryOf(visit, listQuery);
  const { pageNum, ...filters } = query;
  const { records: rows, total } = await visit.services.call(api.workOrders.list, query);
  const mayIssue = holdsAny(visit.profile.roles, SUPERVISORS);
  return { screen: "list", rows, total, pageNum, errors, isFiltered: Object.values(filters).some(Boolean), mayIssue };
}

async function loadOrder(visit: SignedInVisit): Promise<OrderView> {
  const { services, url } = visit;
  const order = await services.call(api.workOrders.get, { id: subjectOf(visit) });
  const needsChoices = order.sides.includes("issuer") && url.searchParams.has("dialog");
  const choices = needsChoices ? await services.call(api.workOrders.choices, {}) : null;
  return { screen: "order", order, choices, today: dayOf(new Date()) };
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const visit = await guard(args);
  // The one file more is the revised text.
  return submit(visit, orderIntents(visit), { files: MAX_ATTACHMENTS + 1 });
}

export default function WorkOrders(): ReactElement {
  const view = useLoaderData<View>();
  const preview = usePreview();
  if (preview) return <Preview {...preview} />;
  if (view.screen === "list") return <OrderList {...view} />;
  return view.screen === "new" ? <NewOrder key={view.source} {...view} /> : <OrderPage {...view} />;
}
