/** One page of a document's findings. It is cut by weight, so that a decision costs a slow line little. */
import { deflateRawSync } from "node:zlib";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { type Decision, isOpenQuestion } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { notice } from "#contract/notices.ts";
import {
  type Card,
  findingEndpoints,
  type ProblemLine,
  type ProblemPage,
  type ShownProblem,
} from "#contract/review/documents/finding-endpoints.ts";
import { splitSuggestion } from "#contract/review/documents/problems.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { withHistory } from "./findings.ts";
import { marksNow } from "./marks.ts";
import { partsHolding } from "./parts.ts";
import { type KeyedProblem, type Member, problemsOf, versionOfProblem } from "./problems.ts";
import { type Document, documentToSee } from "./visibility.ts";

/** A page that is too heavy is split into pages of the next size. Each size divides the one before, so none overlap. */
const PAGE_SIZES = [40, 20, 10, 5, 1] as const;

/** What is left of a screen's 30 kB beside its styles, its frame and the markup of its cards. */
const MOST_BYTES = 12_000;

const SURROUNDING_CHARACTERS = 40;

export async function pageOfProblems(
  context: Context,
  { id, show, finding: wanted, part }: z.output<typeof findingEndpoints.page.input>,
): Promise<ProblemPage> {
  const { db, caller } = context;
  const document = await documentToSee(db, caller, id);
  if (!part) await audit(context, "view", notice("audit.documentViewed"), documentLink(id));
  const problems = await problemsOf(db, caller, document);
  const all = problems.flatMap(({ findings }) => findings);
  const passes = ({ decision, section }: Member): boolean => (show ? decision === show : section !== "deleted");
  const listed = all.filter(passes);
  // A finding that has just left the list gives its place to the next.
  const place = all.findIndex((each) => each.id === wanted || each.section === wanted);
  const position = Math.max(0, Math.min(all.slice(0, Math.max(0, place)).filter(passes).length, listed.length - 1));
  const startOf = (size: number): number => position - (position % size);

  const [most] = PAGE_SIZES;
  const cards = await cardsOf(context, document, listed.slice(startOf(most), startOf(most) + most), all);
  const index = problems.flatMap((problem) => lineOf(problem, problem.findings.filter(passes)) ?? []);
  const deleted = all.filter(({ section }) => section === "deleted").length;

  function pageOfSize(size: number): ProblemPage {
    const start = startOf(size);
    const shown = new Set(listed.slice(start, start + size));
    const last = start + shown.size;
    const [previousId, nextId] = [listed[start - 1]?.id ?? null, listed[last]?.id ?? null];
    return findingEndpoints.page.output.parse({
      index,
      problems: problems.flatMap((problem) => {
        const own = problem.findings.filter((finding) => shown.has(finding));
        const line = index.find(({ key }) => key === problem.key);
        return own.length > 0
          ? { ...line, ...headOf(problem, problems), findings: own.map(({ id }) => cards.get(id)) }
          : [];
      }),
      range: { first: start + 1, last, total: listed.length, previousId, nextId },
      deleted,
      marks: null,
    });
  }

  const size = PAGE_SIZES.find((each) => weightOf(pageOfSize(each)) <= MOST_BYTES) ?? 1;
  return { ...pageOfSize(size), marks: part ? marksNow(all, part) : null };
}

/** The window is a quarter of gzip's, because on the screen markup puts repeated words further apart. */
function weightOf(page: ProblemPage): number {
  return deflateRawSync(JSON.stringify(page), { windowBits: 13 }).length;
}

function lineOf(problem: KeyedProblem, listed: readonly Member[]): ProblemLine | undefined {
  const { key, number, section, standard, risk, findings } = problem;
  const count = (wanted: Decision): number => findings.filter(({ decision }) => decision === wanted).length;
  const counts = { suspected: count("suspected"), confirmed: count("confirmed"), rejected: count("rejected") };
  const isQuestion = counts.confirmed === 0 && findings.every(isOpenQuestion);
  const line = { key, number, section, summary: standard.summary, risk: isQuestion ? null : risk, counts };
  return listed[0] && { ...line, listed: listed.length, firstId: listed[0].id };
}

function headOf(
  problem: KeyedProblem,
  problems: readonly KeyedProblem[],
): Omit<ShownProblem, keyof ProblemLine | "findings"> {
  const { standard, findings, remedies } = problem;
  const sharing = findings.filter(({ suggestion }) => splitSuggestion(suggestion).remedy === remedies[0]);
  const later = following(problems, problem).find((each) => each.findings.some(isUndecided));
  const waiting = later?.findings.find(isUndecided);
  return {
    standard,
    remedy: sharing.length > 1 ? (remedies[0] ?? null) : null,
    version: versionOfProblem(problem),
    undoable: findings.filter(({ isUndoable }) => isUndoable).length,
    next: later && waiting ? { key: later.key, findingId: waiting.id } : null,
  };
}

async function cardsOf(
  { db, caller }: Context,
  document: Document,
  members: readonly Member[],
  all: readonly Member[],
): Promise<Map<string, Card>> {
  const parts = await partsHolding(db, document.id, members);
  const texts = new Map(parts.map(({ part, start, blocks }) => [part, { start, text: plainText(blocks) }]));
  const detailed = await withHistory(db, caller, document, members);
  return new Map(
    members.flatMap((member, index) => {
      const finding = detailed[index];
      const { start = 0, text = "" } = texts.get(member.part) ?? {};
      const { span } = member;
      const around = span ? surroundings(text, span.start - start, span.end - start) : { before: "", after: "" };
      const nextId = following(all, member).find(isUndecided)?.id ?? null;
      return finding ? [[member.id, { ...member, ...finding, ...around, nextId }]] : [];
    }),
  );
}

function surroundings(text: string, start: number, end: number): Pick<Card, "before" | "after"> {
  const [from, to] = [Math.max(0, start - SURROUNDING_CHARACTERS), end + SURROUNDING_CHARACTERS];
  // The cut may fall inside a character that takes two code units.
  const cut = (a: number, b: number): string => text.slice(a, b).replace(/\p{Cs}/gu, "");
  return { before: (from > 0 ? "…" : "") + cut(from, start), after: cut(end, to) + (to < text.length ? "…" : "") };
}

/** The others in the list, beginning after this one and going round. */
function following<Item>(list: readonly Item[], item: Item): Item[] {
  const at = list.indexOf(item);
  return list.slice(at + 1).concat(list.slice(0, at));
}

function isUndecided({ decision }: Member): boolean {
  return decision === "suspected";
}
