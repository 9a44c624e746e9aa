import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard, type SignedInContext } from "#app/auth/guard.server.ts";
import { titled } from "#app/components/words.ts";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { submit } from "#app/forms/submit.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { id, optional, paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { orderFilters } from "#contract/oversight/work-orders/endpoints.ts";
import { MAX_ATTACHMENTS, ORDER_SOURCES, WORKING_DAYS_TO_COMPLETE } from "#contract/oversight/work-orders/values.ts";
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
const newQuery = z.object({ new: optional(z.enum(ORDER_SOURCES)), document: optional(id), complaint: optional(id) });

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<View>> {
  const context = await guard(args);
  const { services, url, login } = context;
  if (url.searchParams.has("id")) return json(await loadOrder(context));
  const { new: source, document: documentId, complaint } = queryOf(context, newQuery).query;
  if (!source || (source === "findings" && !documentId)) return json(await loadOrders(context));
  const subject = documentId ? await services.call(api.workOrders.subject, { documentId }) : null;
  const { units, ...choices } = await services.call(api.workOrders.choices, {});
  return json({
    screen: "new",
    source,
    received: complaint ? await services.call(api.complaints.get, { id: complaint }) : null,
    subject,
    choices,
    units: institutionChoices(context, units, subject?.unitId ?? undefined),
    userId: login.userId,
    today: dayOf(new Date()),
  });
}

async function loadOrders(context: SignedInContext): Promise<ListView> {
  const list = await loadList(context, listQuery, (query) => context.services.call(api.workOrders.list, query));
  return { ...list, screen: "list", mayIssue: holdsAny(context.profile.roles, SUPERVISORS) };
}

async function loadOrder(context: SignedInContext): Promise<OrderView> {
  const { services, url } = context;
  const order = await services.call(api.workOrders.get, { id: subjectOf(context) });
  const needsChoices = order.sides.includes("issuer") && url.searchParams.has("dialog");
  const all = needsChoices ? await services.call(api.workOrders.choices, {}) : null;
  const choices = all && { owners: all.owners, experts: all.experts };
  const completeBy = needsChoices
    ? await services.call(api.workingDays.fromToday, { count: WORKING_DAYS_TO_COMPLETE })
    : null;
  return { screen: "order", order, choices, completeBy, today: dayOf(new Date()) };
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  // The one file more is the revised text.
  return submit(context, orderIntents(context), {
    files: MAX_ATTACHMENTS + 1,
    institutions: async () => (await context.services.call(api.workOrders.choices, {})).units,
  });
}

export default function WorkOrders(): ReactElement {
  const view = useLoaderData<View>();
  const preview = usePreview();
  if (preview) return <Preview {...preview} />;
  if (view.screen === "list") return <OrderList {...view} />;
  return view.screen === "new" ? <NewOrder key={view.source} {...view} /> : <OrderPage {...view} />;
}
