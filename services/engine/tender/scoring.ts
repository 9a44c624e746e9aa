/** Reads a tender's scoring as groups and their items. A tender has several schemes if it has lots, or a summary. */
import { tidy } from "../text/figures.ts";
import { sum } from "./budget.ts";
import type { Row } from "./rows.ts";
import { type Entry, entriesOf, isGroupName, PRICE, TOTAL } from "./scoring-entries.ts";

export type Group = Entry & { items: Entry[] };
export type Scheme = {
  groups: Group[];
  /** What the weights should come to: 100, unless the text says otherwise. */
  total: number;
  price: Entry | undefined;
};

/** Entries further apart than this, in characters, belong to different schemes. */
const FARTHEST = 6000;
const LARGEST_TOTAL = 150;
const OUTSIDE_TOTAL = /加分|附加|扣分|减分/;

export function schemesOf(rows: readonly Row[]): Scheme[] {
  return runsOf(entriesOf(rows))
    .map(withoutCriteria)
    .map(schemeOf)
    .filter(({ groups, price }) => price || groups.some(({ name }) => isGroupName(name)));
}

export function weightOf(entries: readonly Entry[]): number {
  return sum(entries.map(({ weight }) => weight));
}

/** A group's items share out its own weight, or are marked out of a hundred. */
export function addsUp({ items, weight }: Group): boolean {
  return items.length === 0 || [weight, 100].includes(weightOf(items));
}

/** A scheme ends where one of its parts is named again. */
function runsOf(entries: readonly Entry[]): Entry[][] {
  const runs: Entry[][] = [];
  let seen = new Set<string>();
  entries.forEach((entry, index) => {
    const last = entries[index - 1];
    const key = PRICE.test(entry.name)
      ? "价格"
      : entry.isGroup && isGroupName(entry.name)
        ? entry.name.replace(/部分|[得评]?分$/, "")
        : "";
    const restatesPrice = key === "价格" && last !== undefined && PRICE.test(last.name) && last.weight >= entry.weight;
    if (!last || entry.start - last.end > FARTHEST || (key && seen.has(key) && !restatesPrice)) {
      runs.push([]);
      seen = new Set();
    }
    seen.add(key);
    runs.at(-1)?.push(entry);
  });
  return runs;
}

/** An unread line that is numbered like the price may be a part of the scheme. Any other only says how points are won. */
function withoutCriteria(run: readonly Entry[]): Entry[] {
  const depth = run.find(({ name }) => PRICE.test(name))?.depth;
  return run.filter((entry) => entry.name || entry.depth === depth);
}

function schemeOf(run: readonly Entry[]): Scheme {
  const areFractions = run.every(({ weight }) => weight <= 1);
  const scaled = run.map((entry) => (areFractions ? { ...entry, weight: tidy(entry.weight * 100) } : entry));
  const entries = scaled.filter(({ name }) => !TOTAL.test(name));
  const total =
    scaled.find(({ name, weight }) => TOTAL.test(name) && weight >= 100 && weight <= LARGEST_TOTAL && weight % 5 === 0)
      ?.weight ?? 100;
  // Layouts are too many to know, so of the ways to read one, any that adds up is believed.
  const counted = entries.filter(({ name }) => !OUTSIDE_TOTAL.test(name));
  const readings = [entries, counted].flatMap((each) => [
    nest(each, "layout"),
    nest(each, "sums"),
    nest(each, "groups"),
  ]);
  const whole = readings.filter((groups) => weightOf(groups) === total);
  const groups = whole.find((each) => each.every(addsUp)) ?? whole[0] ?? nest(counted, "layout");
  return { groups, total, price: entries.find(({ name, weight }) => PRICE.test(name) && weight > 0 && weight < 100) };
}

/** By "sums", a group also ends once its items have used up its weight. By "groups", nothing but a group ends one. */
function nest(entries: readonly Entry[], by: "layout" | "sums" | "groups"): Group[] {
  const groups: Group[] = [];
  let used = 0;
  for (const entry of entries) {
    const open = groups.at(-1);
    if (open && isItemOf(open, entry, by, used)) {
      // What lies deeper than a group's first item is a part of an item.
      const depth = open.items[0]?.depth;
      const isDeeper =
        typeof depth === "string"
          ? entry.depth !== depth
          : open.items.at(-1)?.isGroup && Number(entry.depth) > Number(depth);
      if (isDeeper) continue;
      open.items.push(entry);
      used = tidy(used + entry.weight);
    } else {
      groups.push({ ...entry, items: [] });
      used = 0;
    }
  }
  return groups;
}

function isItemOf(group: Group, entry: Entry, by: "layout" | "sums" | "groups", used: number): boolean {
  const isPrice = PRICE.test(entry.name);
  if (PRICE.test(group.name))
    return used < group.weight && (isPrice || (group.isGroup && Number(entry.depth) > Number(group.depth)));
  if (by === "sums" && used === group.weight) return false;
  if (typeof group.depth === "string" && typeof entry.depth === "string") return entry.depth !== group.depth;
  const opens = group.isGroup || (by === "sums" && !group.criteria && entry.weight < group.weight);
  if (!opens || (entry.isGroup && (isGroupName(entry.name) || entry.depth === group.depth))) return false;
  if (by === "groups") return true;
  const isOutdented = Number(entry.depth) <= Number(group.depth) && Number(entry.depth) < Number(group.items[0]?.depth);
  return !isPrice && !isOutdented;
}
