import { describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { queryAfter, withProvider } from "../support/oidc.ts";
import { expectRefusal } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { appCode, calls, KEY, profileOf, useSigningIn } from "../support/signing-in.ts";

const { product, ask, change, holding, member, asAdministrator, finish } = useSigningIn();

describe("single sign-on", () => {
  async function returned() {
    const { url, secret } = await ask(calls.startOidc, {});
    return { secret, query: await queryAfter(url) };
  }

  it("signs in only a linked account, once, in the browser that began, and still asks for the second factor", async () => {
    const [user, another] = [await member(), await member()];
    await withProvider(product, user.userName);
    await expectRefusal(ask(calls.withOidc, await returned()), "oidc.notLinked");
    await asAdministrator(api.users.linkOidc, { id: user.id, subject: user.userName });
    await expectRefusal(asAdministrator(api.users.linkOidc, { id: another.id, subject: user.userName }), "oidc.taken");

    const answer = await returned();
    await expectRefusal(ask(calls.withOidc, { ...answer, secret: (await returned()).secret }), "oidc.failed");
    const login = await ask(calls.withOidc, answer);
    expect(login.userId).toBe(user.id);
    await expectRefusal(ask(calls.withOidc, answer), "oidc.failed");
    expect(product.errors.splice(0)).toHaveLength(2);

    withSettings(product, { SMS_SECOND_FACTOR: true });
    expect((await ask(calls.withOidc, await returned())).secondStep.factor).toBe("sms");
    product.platform.settings.SMS_SECOND_FACTOR = false;
    await change(user, { authenticatorKey: KEY });
    const step = await ask(calls.withOidc, await returned());
    expect(step.secondStep.factor).toBe("app");
    await asAdministrator(api.users.linkOidc, { id: user.id });
    await expectRefusal(finish(step, appCode(KEY)), "login.startAgain");
    await expectRefusal(profileOf(holding(login)), "login.expired");
  });

  it("refuses a token that the provider's published key did not sign", async () => {
    (await withProvider(product, "someone")).publishesOtherKey = true;
    await expectRefusal(ask(calls.withOidc, await returned()), "oidc.failed");
    expect(product.errors.splice(0).join()).toContain("signature");
  });
});
