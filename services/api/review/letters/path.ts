/** Who may take each step of an institution's path today. */
import { membersOf, type User } from "#api/identity/accounts/index.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Opinion, SIGN_OFF_STEPS, type SignOffPath, type SignOffStep } from "#contract/review/letters/sign-off.ts";
import type { Database } from "#platform/database/index.ts";
import { holdSettings } from "./settings.ts";

export type Takers = { people: User[]; areStandIns: boolean };

/** Given a step and the opinions of this round so far, says who may take it. */
export type TakersOf = (step: SignOffStep, given?: readonly Opinion[]) => Takers;

/**
 * Nobody takes two steps of one round. Once all who were named for a step have left or lost their role, any other
 * reviewer or administrator stands in, other than those whom a later step needs.
 */
export async function takersOn(db: Database, institutionId: string, path: SignOffPath): Promise<TakersOf> {
  const members = await membersOf(db, institutionId, SUPERVISORS);
  return (step, given = []) => {
    const free = members.filter(({ id }) => !given.some(({ userId }) => userId === id));
    const namedFor = (which: SignOffStep): User[] => free.filter(({ id }) => path[which].includes(id));
    if (namedFor(step).length > 0) return { people: namedFor(step), areStandIns: false };
    const needed = SIGN_OFF_STEPS.slice(SIGN_OFF_STEPS.indexOf(step) + 1)
      .map(namedFor)
      .filter((named) => named.length === 1)
      .flat();
    return { people: free.filter((member) => !needed.includes(member)), areStandIns: true };
  };
}

export function isAmong({ people }: Takers, userId: string): boolean {
  return people.some(({ id }) => id === userId);
}

/** Call it in the transaction in which one person would conclude or issue alone. */
export async function requireNoPath(db: Database, institutionId: string): Promise<void> {
  if ((await holdSettings(db, institutionId)).path) throw new Refusal(notice("signOff.required"));
}
