import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { type ShouldRevalidateFunction, useLoaderData, useOutletContext } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { detailQuery } from "../findings/query.server.ts";
import type { View } from "../findings/view.ts";
import { DocumentText } from "./document-text.tsx";

type Text = { start: number; blocks: Block[] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Text>> {
  const context = await guard(args);
  const { part } = queryOf(context, detailQuery).query;
  // The parent route has the findings, since a decision fetches them again.
  const { start, blocks } = await context.services.call(api.documents.text, {
    id: subjectOf(context),
    part,
    withFindings: false,
  });
  return json({ start, blocks });
}

/** The text is most of the page's weight, and no decision, filter or dialog changes it. Only an analysis does. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  formMethod,
  defaultShouldRevalidate,
}) => {
  if (["id", "part"].some((name) => currentUrl.searchParams.get(name) !== nextUrl.searchParams.get(name))) return true;
  // With no post and no new address, this is `LiveProgress` asking.
  return !formMethod && currentUrl.href === nextUrl.href && defaultShouldRevalidate;
};

export default function DetailText(): ReactElement {
  const { findings, record } = useOutletContext<Pick<View, "findings" | "record">>();
  const text = useLoaderData<Text>();
  // The two loaders run side by side, so an analysis can end after this one has asked and before the other has.
  if (text.blocks.length === 0) return <LiveProgress ids={[record.id]} />;
  return <DocumentText {...text} findings={findings} title={record.title} />;
}
