/** The model as a second reader of a text. It knows no database, so the command line uses it as the job does. */

import type { DocumentKind } from "#contract/common/findings.ts";
import type { Block, Span } from "#contract/common/structured-text.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Opinion } from "#contract/review/deep-analysis/values.ts";
import { type FailureKind, type Model, ModelFailure } from "#platform/model/index.ts";
import { promptFor, reply } from "./prompt.ts";
import { openText, reachOf, segmentsOf, type Text } from "./segments.ts";
import { type Known, verify } from "./verify.ts";

export { type Known, withoutRepeats } from "./verify.ts";

/**
 * What the model made of a whole text. `gaps` keep the review from being clean: the passages that it did not read, and
 * its findings that could not be placed, which `discarded` counts.
 */
export type Reading = Omit<Opinion, "unplaced"> & { isWhole: boolean; discarded: number; gaps: Notice[] };

export type Subject = { blocks: readonly Block[]; kind: DocumentKind; engineFindings: readonly Known[] };

export type Reader = {
  segmentCount: number;
  /** Reads each segment that is not among `done`, by its index. A failed reply is a gap; being cancelled throws. */
  read(options?: {
    done?: ReadonlyMap<number, Opinion>;
    onRead?(index: number, opinion: Opinion): Promise<void>;
    cancelled?: AbortSignal;
  }): Promise<Reading>;
};

/** These say something of one reply. Any other failure says that the server is of no use just now. */
const OF_ONE_REPLY: readonly FailureKind[] = ["empty", "cutOff", "malformed", "filtered", "rejected"];
const MOST_SERVER_FAILURES_RUNNING = 2;
const MOST_GAPS_NAMED = 20;
const MOST_UNPLACED_NAMED = 100;

export function openReader(model: Model, { blocks, kind, engineFindings }: Subject): Reader {
  const text = openText(blocks);
  const segments = segmentsOf(text, model.segmentSize);

  async function readSegment(segment: Span, cancelled?: AbortSignal): Promise<Opinion> {
    const flagged = engineFindings.filter(({ start }) => start >= segment.start && start < segment.end);
    const said = await model.json(promptFor(text, kind, segment, flagged), reply, cancelled);
    return verify(text, kind, segment, flagged, said);
  }

  return {
    segmentCount: segments.length,
    async read({ done, onRead, cancelled } = {}) {
      const opinions = new Map(done);
      const causes = new Map<FailureKind, Notice>();
      let serverFailures = 0;
      for (const [index, segment] of segments.entries()) {
        if (opinions.has(index) || serverFailures === MOST_SERVER_FAILURES_RUNNING) continue;
        try {
          const opinion = await readSegment(segment, cancelled);
          opinions.set(index, opinion);
          serverFailures = 0;
          await onRead?.(index, opinion);
        } catch (error) {
          if (!(error instanceof ModelFailure)) throw error;
          causes.set(error.kind, error.notice);
          serverFailures = OF_ONE_REPLY.includes(error.kind) ? 0 : serverFailures + 1;
        }
      }
      const inOrder = segments.flatMap((_, index) => opinions.get(index) ?? []);
      const unread = segments.filter((_, index) => !opinions.has(index));
      const unplaced = inOrder.flatMap((opinion) => opinion.unplaced);
      return {
        findings: inOrder.flatMap(({ findings }) => findings),
        doubts: inOrder.flatMap(({ doubts }) => doubts),
        isWhole: unread.length === 0,
        discarded: unplaced.length,
        gaps: [...nameUnread(text, unread), ...causes.values(), ...nameUnplaced(unplaced)],
      };
    },
  };
}

function nameUnplaced(unplaced: readonly Notice[]): Notice[] {
  const named = unplaced.slice(0, MOST_UNPLACED_NAMED);
  const count = unplaced.length - named.length;
  return count > 0 ? [...named, notice("reading.moreUnplaced", { count })] : named;
}

function nameUnread(text: Text, unread: readonly Span[]): Notice[] {
  const passages: Span[] = [];
  for (const segment of unread) {
    const last = passages.at(-1);
    if (last?.end === segment.start) last.end = segment.end;
    else passages.push({ ...segment });
  }
  const named = passages.slice(0, MOST_GAPS_NAMED).map(({ start, end }) => {
    if (end - start === text.source.length) return notice("reading.nothingRead");
    return notice("reading.unread", { ...reachOf(text, { start, end }), first: start + 1, last: end });
  });
  const count = passages.length - named.length;
  return count > 0 ? [...named, notice("reading.moreUnread", { count })] : named;
}
