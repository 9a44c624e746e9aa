import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { type ShouldRevalidateFunction, useLoaderData, useOutletContext } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useT } from "#app/components/words.ts";
import { useCatchUp } from "#app/islands/catch-up.ts";
import { LiveProgress } from "#app/islands/live-progress.tsx";
import { subjectOf } from "#app/request/query.server.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import type { MarkedPart } from "#contract/review/documents/finding-endpoints.ts";
import { detailQueryOf } from "../findings/query.server.ts";
import { revealClause, type View } from "../findings/view.ts";
import { DocumentText } from "./document-text.tsx";
import { Outline } from "./outline.tsx";

const messages = catalogue({ text: { zh: "文件原文", en: "The document's text" } });

type Text = MarkedPart & { start: number; blocks: Block[] };

const NO_TEXT: Text = { start: 0, blocks: [], lineup: "", marks: [], outline: [] };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Text>> {
  const context = await guard(args);
  const { services } = context;
  const id = subjectOf(context);
  const { part, showsText } = detailQueryOf(context);
  if (!showsText) return json(NO_TEXT);
  const { start, blocks } = await services.call(api.documents.text, { id, part, withFindings: false });
  return json({ start, blocks, ...(await services.call(api.findings.marks, { id, part })) });
}

/** The text is most of the page's weight, and no decision, filter or dialog changes it. Only an analysis does. */
export const shouldRevalidate: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  formMethod,
  defaultShouldRevalidate,
}) => {
  const shown = ({ searchParams }: URL): string => `${searchParams.get("id")} ${searchParams.get("part") ?? 1}`;
  if (shown(currentUrl) !== shown(nextUrl)) return true;
  // With no post and no new address, this is `useCatchUp` asking.
  return !formMethod && currentUrl.href === nextUrl.href && defaultShouldRevalidate;
};

export default function DetailText(): ReactElement {
  const t = useT();
  const { page, record } = useOutletContext<View>();
  const text = useLoaderData<Text>();
  const catchUp = useCatchUp();
  const latest = page.marks?.lineup;
  const isInStep = latest === text.lineup;
  // A finding was added since the marks were fetched.
  useEffect(() => {
    if (latest !== text.lineup) catchUp();
  }, [latest, text.lineup, catchUp]);
  useEffect(() => {
    if (isInStep) revealClause();
  }, [isInStep]);
  const marks = text.marks
    .map((each, index) => ({ ...each, mark: (isInStep && page.marks?.now[index]) || each.mark }))
    .flatMap(({ mark, ...each }) => (mark === "deleted" ? [] : { ...each, mark }));
  const listed = new Set(page.problems.flatMap(({ findings }) => findings.map(({ id }) => id)));

  return (
    <>
      <Outline id={record.id} outline={text.outline} />
      <section
        id="text"
        aria-label={t(messages.text)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
        tabIndex={0}
        className="card relative grow px-5 py-6 lg:min-h-0 lg:overflow-y-auto xl:px-10 print:overflow-visible"
      >
        {/* The two loaders run side by side, so an analysis can end after this one has asked and before the other has. */}
        {text.blocks.length === 0 ? (
          <LiveProgress ids={[record.id]} />
        ) : (
          <DocumentText start={text.start} blocks={text.blocks} findings={marks} listed={listed} title={record.title} />
        )}
      </section>
    </>
  );
}
