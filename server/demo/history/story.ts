/** What happened in the province over two years, worked out before any of it is stored. */
import { randomUUID } from "node:crypto";
import { dayOf } from "#contract/common/calendar.ts";
import type { Industry } from "#contract/common/industries.ts";
import type { Stage } from "#contract/review/documents/values.ts";
import type { Acting } from "../../direct-client.ts";
import type { Chance } from "./chance.ts";
import { daysLater, hasCome } from "./moments.ts";
import type { Drift, Office } from "./offices.ts";
import { SUBJECTS } from "./subjects.ts";
import { type Text, writeText } from "./texts.ts";

const DAYS = 730;

/** One person's answer to all of a document's findings. */
export type PastDecision = { by: Acting; at: Date; decision: "confirmed" | "rejected" };

/** One review of a text: the unit's own, or its supervisor's of a copy. Without a verdict, findings stay suspected. */
export type Review = { documentId: string; by: Acting; at: Date; verdict?: PastDecision };

export type Measure = {
  office: Office;
  text: Text;
  industry: Industry;
  stage: Stage;
  own: Review;
  /** For a draft that went to the supervisor. Its verdict is then the supervisor's. */
  submittedAt?: Date;
  spotCheck?: Review;
  /** Whether the unit would answer a work order on it in time. */
  isPunctual: boolean;
};

export function tellStory(chance: Chance, offices: readonly Office[]): Measure[] {
  const now = new Date();
  return offices.flatMap((office) =>
    Array.from({ length: office.habits.volume }, (_, index) => {
      // Reviewing has grown a little over the two years.
      const progress = ((index + chance.between(1, 100) / 100) / office.habits.volume) ** 0.85;
      const at = daysLater(chance, now, -Math.floor(DAYS * (1 - progress)));
      return measureOf(chance, office, { at: hasCome(at) ? at : now, progress, serial: index + 1 });
    }),
  );
}

type Timing = { at: Date; progress: number; serial: number };

function measureOf(chance: Chance, office: Office, { at, progress, serial }: Timing): Measure {
  const { institution, place, staff, supervisor, habits, industries } = office;
  const happens = ([then, now]: Drift): boolean => chance.happens(then + (now - then) * progress);
  function decisionOf(by: Acting, from: Date, mostDays: number): PastDecision | undefined {
    const decided = daysLater(chance, from, chance.between(1, mostDays));
    const decision = chance.happens(0.14) ? "rejected" : "confirmed";
    return hasCome(decided) ? { by, at: decided, decision } : undefined;
  }

  const subject = chance.pick(SUBJECTS.filter(({ industry }) => !industries.length || industries.includes(industry)));
  const faults = happens(habits.faults) ? chance.pick([1, 1, 2]) : 0;
  const text = writeText(chance, { subject, place, office: institution.name, day: dayOf(at), serial, faults });
  const own = { documentId: randomUUID(), by: chance.pick(staff), at };
  const measure = { office, text, industry: subject.industry, own, isPunctual: happens(habits.punctuality) };
  const checker = chance.pick(supervisor.staff);

  if (chance.happens(0.62)) {
    const checkedAt = daysLater(chance, at, chance.between(2, 12));
    const isChecked = chance.happens(0.7) && hasCome(checkedAt);
    const copy = { documentId: randomUUID(), by: checker, at: checkedAt, verdict: decisionOf(checker, checkedAt, 6) };
    const verdict = chance.happens(0.35) ? decisionOf(own.by, at, 9) : undefined;
    return { ...measure, stage: "in-force", own: { ...own, verdict }, spotCheck: isChecked ? copy : undefined };
  }

  const submittedAt = daysLater(chance, at, 1);
  if (chance.happens(faults > 0 ? 0.25 : 0.05) && hasCome(submittedAt))
    return { ...measure, stage: "draft", submittedAt, own: { ...own, verdict: decisionOf(checker, submittedAt, 12) } };
  const verdict = chance.happens(0.85) ? decisionOf(own.by, at, 5) : undefined;
  return { ...measure, stage: "draft", own: { ...own, verdict } };
}
