/** Signing in with a password and, where the operator asks for it, a code as well. */
import { and, eq, gt, lte } from "drizzle-orm";
import { hashOfToken, randomToken, type User } from "#api/identity/accounts/index.ts";
import type { SecondStep } from "#contract/identity/sign-in/endpoints.ts";
import { type CodePurpose, maskPhone, SECOND_STEP_MINUTES } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handlePublic } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { secondSteps } from "#schema/identity/sign-in.ts";
import { admit, requireOpen } from "./admission.ts";
import { sendCode, spendCode } from "./codes.ts";
import { checkPassword } from "./lockout.ts";
import { bindPhone } from "./phones.ts";

export const passwordHandlers: Binding[] = [
  handlePublic(api.signIn.withPassword, async ({ loginName, loginPassword, remember }, context) => {
    const user = await checkPassword(context, {
      userName: loginName,
      encrypted: loginPassword,
      field: "loginPassword",
      ifWrong: notice("login.failed"),
    });
    if (!context.settings.SMS_SECOND_FACTOR) return admit(context, user, notice("audit.signedInByPassword"), remember);
    await requireOpen(context, user);
    return { secondStep: await beginSecondStep(context.db, user, remember) };
  }),

  handlePublic(api.signIn.sendSecondCode, async ({ ticket, phone: named }, context) => {
    const { user } = await getSecondStep(context.db, ticket);
    const { phone, purpose } = destinationOf(user, named);
    return sendCode(context, phone, purpose);
  }),

  handlePublic(api.signIn.withSecondCode, async ({ ticket, phone: named, code }, context) => {
    const { db } = context;
    const { user, remember } = await getSecondStep(db, ticket);
    const destination = destinationOf(user, named);
    await spendCode(context, { ...destination, code });
    if (!user.phone) await bindPhone(context, user, destination.phone);
    await db.delete(secondSteps).where(eq(secondSteps.ticketHash, hashOfToken(ticket)));
    return admit(context, user, notice("audit.signedInByBoth"), remember);
  }),
];

function oldestLive(): Date {
  return new Date(Date.now() - SECOND_STEP_MINUTES * 60_000);
}

async function beginSecondStep(db: Database, user: User, remember: boolean): Promise<SecondStep> {
  const ticket = randomToken();
  await db.delete(secondSteps).where(lte(secondSteps.createdAt, oldestLive()));
  await db
    .insert(secondSteps)
    .values({ ticketHash: hashOfToken(ticket), userId: user.id, passwordHash: user.passwordHash ?? "", remember });
  return { ticket, maskedPhone: user.phone && maskPhone(user.phone) };
}

async function getSecondStep(db: Database, ticket: string): Promise<{ user: User; remember: boolean }> {
  const [step] = await db
    .select({ user: users, remember: secondSteps.remember })
    .from(secondSteps)
    .innerJoin(users, and(eq(users.id, secondSteps.userId), eq(users.passwordHash, secondSteps.passwordHash)))
    .where(
      and(
        eq(secondSteps.ticketHash, hashOfToken(ticket)),
        gt(secondSteps.createdAt, oldestLive()),
        eq(users.isDisabled, false),
      ),
    );
  if (!step) throw new Refusal(notice("login.startAgain"));
  return step;
}

/** An account with no phone, as the first administrator's is, names one here and is bound to it from then on. */
function destinationOf(user: User, named: string | undefined): { phone: string; purpose: CodePurpose } {
  if (user.phone) return { phone: user.phone, purpose: "second-factor" };
  if (!named) throw Refusal.ofField("phone", notice("phone.missing"));
  return { phone: named, purpose: "bind-phone" };
}
