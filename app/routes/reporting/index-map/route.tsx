import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { IndexFilters, useWayDown } from "#app/components/fairness-index/index-filters.tsx";
import { PublicIndexPage } from "#app/components/fairness-index/public-page.tsx";
import { RankingTable } from "#app/components/fairness-index/ranking-table.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { ListSection } from "#app/components/list-section.tsx";
import { titled, useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { requestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { periodWording } from "#contract/common/periods.ts";
import { MAP_TYPES, type MapType } from "#contract/reporting/fairness-index/values.ts";
import { type PublicRanking, publicRanking } from "../fairness-index/ranking.server.ts";
import { messages } from "./messages.ts";
import { Tiles } from "./tiles.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(indexWords.map);

type Data = PublicRanking & { mapType: MapType };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await requestContext(args);
  return json({ ...(await publicRanking(context)), mapType: (await cookies.mapType.read(context.jar)) ?? "tiles" });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await requestContext(args);
  return submit(context, {
    choose: intent(z.object({ mapType: z.enum(MAP_TYPES) }), async ({ mapType }) =>
      redirect(addressWith(context.url, {}, "map"), {
        headers: { "set-cookie": await cookies.mapType.write(context.jar, mapType) },
      }),
    ),
  });
}

export default function IndexMap(): ReactElement {
  const t = useT();
  const { search } = useLocation();
  const { ranking, mapType, ...choices } = useLoaderData<Data>();
  const { within, period, rows } = ranking;
  const wayDown = useWayDown(period);
  const region = within[within.length - 1]?.name ?? t(indexWords.country);
  const Picture = mapType === "tiles" ? Tiles : RankingTable;
  const types = (
    <PostForm intent="choose" className="ml-3 w-28 shrink-0 space-y-1 text-right sm:w-auto print:hidden">
      {MAP_TYPES.map((type) => (
        <button
          key={type}
          type="submit"
          name="mapType"
          value={type}
          aria-pressed={type === mapType}
          className={`button button-small ml-1.5 ${type === mapType ? "button-primary" : ""}`}
        >
          {t(messages[type])}
        </button>
      ))}
    </PostForm>
  );
  return (
    <PublicIndexPage title={t(indexWords.map)} lead={t(indexWords.unofficial)}>
      <IndexFilters path={within} period={period} {...choices} />
      <ListSection id="map" title={`${region} · ${t(periodWording(period))}`} tools={types}>
        <Picture rows={rows} linkTo={wayDown} />
        <Link to={`/fairnessIndex${search}`} className="link mt-3 inline-block text-sm">
          {t(messages.method)}
        </Link>
      </ListSection>
    </PublicIndexPage>
  );
}
