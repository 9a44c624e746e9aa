/** What follows the first proof: a code from the account's authenticator app, or else one by SMS if the operator asks. */
import { and, eq, gt, lte, sql } from "drizzle-orm";
import { hashOfToken, randomToken, type User } from "#api/identity/accounts/index.ts";
import type { Admission, SecondStep } from "#contract/identity/sign-in/endpoints.ts";
import { type CodePurpose, maskPhone, SECOND_STEP_MINUTES, type SignInWay } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { type NoticeKey, notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { secondSteps } from "#schema/identity/sign-in.ts";
import { admit, requireOpen } from "./admission.ts";
import { spendAuthenticatorCode } from "./authenticator.ts";
import { sendCode, spendCode } from "./codes.ts";
import { bindPhone } from "./phones.ts";
import { recordAttempt } from "./trail.ts";

const SIGNED_IN = {
  password: "audit.signedInByPassword",
  sms: "audit.signedInByCode",
  qr: "audit.signedInByQr",
  oidc: "audit.signedInByOidc",
} as const satisfies Record<SignInWay, NoticeKey>;

type Step = { user: User; way: SignInWay; remember: boolean };

export async function afterFirstProof(
  context: PublicContext,
  user: User,
  way: SignInWay,
  remember = false,
): Promise<Admission> {
  const { db, settings } = context;
  // The phone that confirms a QR code has given its SMS code already.
  const needsSms = settings.SMS_SECOND_FACTOR && way !== "qr";
  if (!user.authenticatorKey && !needsSms) return admit(context, user, notice(SIGNED_IN[way]), remember);
  await requireOpen(context, user);
  const ticket = randomToken();
  await db.delete(secondSteps).where(lte(secondSteps.createdAt, oldestLive()));
  await db
    .insert(secondSteps)
    .values({ ticketHash: hashOfToken(ticket), userId: user.id, passwordHash: user.passwordHash ?? "", way, remember });
  return { secondStep: { ticket, factor: factorOf(user), maskedPhone: user.phone && maskPhone(user.phone) } };
}

export const secondStepHandlers: Binding[] = [
  handlePublic(api.signIn.sendSecondCode, async ({ ticket, phone: named }, context) => {
    const { user } = await getSecondStep(context.db, ticket, "sms");
    const { phone, purpose } = destinationOf(user, named);
    return sendCode(context, phone, purpose);
  }),

  handlePublic(api.signIn.withSecondCode, async ({ ticket, phone: named, code }, context) => {
    const { user, way, remember } = await getSecondStep(context.db, ticket, "sms");
    const destination = destinationOf(user, named);
    await spendCode(context, { ...destination, code });
    if (!user.phone) await bindPhone(context, user, destination.phone);
    await endSecondStep(context.db, ticket);
    if (way === "password") return admit(context, user, notice("audit.signedInByBoth"), remember);
    await recordAttempt(context, user, notice("audit.smsCodeAccepted"));
    return admit(context, user, notice(SIGNED_IN[way]), remember);
  }),

  handlePublic(api.signIn.withAuthenticator, async ({ ticket, code }, context) => {
    const { user, way, remember } = await getSecondStep(context.db, ticket, "app");
    await spendAuthenticatorCode(context, user.id, code);
    await endSecondStep(context.db, ticket);
    return admit(context, user, notice(SIGNED_IN[way]), remember);
  }),
];

function factorOf({ authenticatorKey }: User): SecondStep["factor"] {
  return authenticatorKey ? "app" : "sms";
}

function oldestLive(): Date {
  return new Date(Date.now() - SECOND_STEP_MINUTES * 60_000);
}

async function getSecondStep(db: Database, ticket: string, factor: SecondStep["factor"]): Promise<Step> {
  const [step] = await db
    .select({ user: users, way: secondSteps.way, remember: secondSteps.remember })
    .from(secondSteps)
    .innerJoin(users, eq(users.id, secondSteps.userId))
    .where(
      and(
        eq(secondSteps.ticketHash, hashOfToken(ticket)),
        eq(secondSteps.passwordHash, sql`coalesce(${users.passwordHash}, '')`),
        gt(secondSteps.createdAt, oldestLive()),
        eq(users.isDisabled, false),
      ),
    );
  if (!step || factorOf(step.user) !== factor) throw new Refusal(notice("login.startAgain"));
  return step;
}

async function endSecondStep(db: Database, ticket: string): Promise<void> {
  await db.delete(secondSteps).where(eq(secondSteps.ticketHash, hashOfToken(ticket)));
}

/** An account with no phone, as the first administrator's is, names one here and is bound to it from then on. */
function destinationOf(user: User, named: string | undefined): { phone: string; purpose: CodePurpose } {
  if (user.phone) return { phone: user.phone, purpose: "second-factor" };
  if (!named) throw Refusal.ofField("phone", notice("phone.missing"));
  return { phone: named, purpose: "bind-phone" };
}
