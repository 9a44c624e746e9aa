/** From a standard of ours to the official words that it stands for. */
import { and, eq, inArray } from "drizzle-orm";
import { searchTextOf } from "#api/common/full-text/index.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import type { Provision } from "#contract/common/statutes/values.ts";
import { findStandard, STANDARDS, type Standard } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";

/** People leave the name of the state off a title as often as not, and add the year of its revision. */
export function titleKeyOf(title: string): string {
  return searchTextOf(title).replace(/^中华人民共和国|\d{4}年?修[订正]版?$/g, "");
}

/** `item` is left out where we cite the article alone. `items` is how many the article had when we catalogued it. */
export type Place = { standard: Standard; titleKey: string; article: number; item?: number; items: number };

export const PLACES: readonly Place[] = STANDARDS.map((standard) => {
  const [instrument, article, item] = standard.id.split("-");
  return {
    standard,
    titleKey: titleKeyOf(standard.instrument),
    article: Number(article),
    item: Number(item) || undefined,
    items: STANDARDS.filter(({ id }) => id.startsWith(`${instrument}-${article}-`)).length,
  };
});

/** Gives the function that cites any of these standards, with its official text if a current edition was imported. */
export async function citeStandards(db: Database, ids: readonly string[]): Promise<(id: string) => CitedStandard> {
  const wanted = new Set(ids);
  const places = PLACES.filter(({ standard }) => wanted.has(standard.id));
  const articles = places.length > 0 ? await currentArticles(db, places) : [];
  const texts = new Map(
    places.map((place) => {
      const article = articles.find(({ titleKey, number }) => titleKey === place.titleKey && number === place.article);
      return [place.standard.id, article && quote(place, article.provisions)];
    }),
  );
  return (id) => {
    const standard = findStandard(id);
    if (!standard) throw new Error(`The standard "${id}" is cited, but the catalogue no longer has it`);
    return { ...standard, text: texts.get(id) };
  };
}

function currentArticles(
  db: Database,
  places: readonly Place[],
): Promise<{ titleKey: string; number: number; provisions: Provision[] }[]> {
  return db
    .select({ titleKey: statutes.titleKey, number: statuteArticles.number, provisions: statuteArticles.provisions })
    .from(statutes)
    .innerJoin(statuteArticles, eq(statuteArticles.statuteId, statutes.id))
    .where(
      and(
        eq(statutes.state, "current"),
        eq(statuteArticles.insertion, 0),
        inArray(statutes.titleKey, [...new Set(places.map(({ titleKey }) => titleKey))]),
        inArray(statuteArticles.number, [...new Set(places.map(({ article }) => article))]),
      ),
    );
}

/** An item means nothing without the paragraph that leads into it, so the two are quoted together. */
export function quote({ item, items }: Place, provisions: readonly Provision[]): string | undefined {
  if (!item) return provisions.map(({ text }) => text).join("\n");
  // An edition that has other items here was renumbered, and its words would stand under the wrong citation.
  if (provisions.filter((provision) => provision.item).length !== items) return undefined;
  const at = provisions.findIndex((provision) => provision.item === item);
  const stem = provisions.findLast((provision, index) => index < at && !provision.item);
  return stem && `${stem.text}${item > 1 ? "……" : ""}${provisions[at]?.text}`;
}
