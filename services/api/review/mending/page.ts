import { eq } from "drizzle-orm";
import { splitSuggestion } from "#contract/review/documents/problems.ts";
import type { MendingCard, MendingPage } from "#contract/review/mending/endpoints.ts";
import type { Answer } from "#contract/review/mending/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { mendedVersions } from "#schema/review/mending.ts";
import { type Item, isDoubtful, isWaiting, loadDraft, nextWaiting, offerOf, sourceOf, versionOf } from "./draft.ts";
import { unbroken } from "./mended-text.ts";

/** With these, a page of text that does not repeat itself stays within a screen's 30 kB. */
const MOST_CARDS = 12;
const MOST_CHARACTERS = 2600;

/** The page with this finding, or else with the first that waits for an answer. */
export async function pageOfAnswers(context: Context, id: string, wanted: string | undefined): Promise<MendingPage> {
  const draft = await loadDraft(context, id);
  const { items } = draft;
  const chosen = items.find(({ finding }) => finding.id === wanted) ?? items.find(isWaiting);
  const pages = pagesOf(items);
  const at = Math.max(0, chosen ? pages.findIndex((page) => page.includes(chosen)) : 0);
  const firstOf = (some: readonly Item[]): { count: number; firstId: string | null } => ({
    count: some.length,
    firstId: some[0]?.finding.id ?? null,
  });
  return {
    problems: draft.problems.map(({ key, number, standard, risk, section, remedies, items: own }) => {
      const offers = own.map(offerOf).filter((offer) => offer !== null);
      const shown = own.filter((item) => pages[at]?.includes(item));
      const remedy = shown.length > 0 ? (remedies[0] ?? "") : "";
      return {
        ...{ key, number, risk, remedy, summary: standard.summary, citation: standard.citation },
        isCheck: section === "checks",
        counts: countsOf(own),
        offers: offers.length,
        deletions: offers.filter((offer) => offer === "").length,
        version: versionOf(own),
        firstId: (own.find(isWaiting) ?? own[0])?.finding.id ?? id,
        findings: shown.map((item) => cardOf(item, remedy, items)),
      };
    }),
    previousId: pages[at - 1]?.[0]?.finding.id ?? null,
    nextId: pages[at + 1]?.[0]?.finding.id ?? null,
    counts: countsOf(items),
    waiting: firstOf(items.filter(isWaiting)),
    edits: draft.edited.length,
    doubtful: firstOf(items.filter(isDoubtful)),
    astray: draft.astray,
    source: sourceOf(draft),
    isRecognised: draft.blocks.some(({ ocr }) => ocr),
    isMended: (await context.db.$count(mendedVersions, eq(mendedVersions.documentId, id))) > 0,
    successorId: draft.successorId,
    version: versionOf(items),
  };
}

function pagesOf(items: readonly Item[]): Item[][] {
  const pages: Item[][] = [];
  let characters = 0;
  for (const item of items) {
    const { finding, clause, keptBecause } = item;
    const longest = Math.max((clause?.original ?? finding.quote).length, clause?.wording.length ?? 0);
    const weight = longest + finding.reason.length + (keptBecause?.length ?? 0);
    const page = pages.at(-1);
    const hasRoom = page && page.length < MOST_CARDS && characters + weight <= MOST_CHARACTERS;
    if (hasRoom) page.push(item);
    else pages.push([item]);
    characters = (hasRoom ? characters : 0) + weight;
  }
  return pages;
}

function countsOf(items: readonly Item[]): Record<Answer, number> {
  const count = (wanted: Answer): number => items.filter(({ answer }) => answer === wanted).length;
  return { open: count("open"), adopted: count("adopted"), kept: count("kept") };
}

function cardOf(item: Item, shared: string, items: readonly Item[]): MendingCard {
  const { finding, clause } = item;
  const { remedy, offer: model } = splitSuggestion(finding.suggestion);
  const offer = offerOf(item);
  return {
    ...finding,
    advice: (remedy === shared ? "" : remedy) + (offer ? "" : model.replace(/^可删除本句。/, "")),
    isConfirmed: finding.decision === "confirmed",
    needsPerson: finding.source === "reviewer" || finding.source === "model",
    answer: item.answer,
    keptBecause: item.keptBecause,
    original: unbroken(clause?.original ?? finding.quote),
    wording: clause?.wording ?? null,
    offer,
    isShared: (clause?.items.length ?? 0) > 1,
    flags: clause?.flags ?? null,
    version: versionOf([item]),
    nextId: nextWaiting(items, item)?.finding.id ?? null,
  };
}
