// A second press on a slow line, and a reload of a page that answered a post.
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { forgetOldPosts } from "#api/common/idempotency/posts.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import { formPosts } from "#schema/common/idempotency.ts";
import { sessions } from "#schema/identity/accounts.ts";
import { uploadFile } from "#server/direct-client.ts";
import { freshName } from "../support/administration.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { formClient } from "../support/form-client.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { newPhone, useSmsServer } from "../support/sms.ts";

const gateway = useSmsServer();
const product = useProduct({ withPortal: true, env: gateway.env });

async function signedIn(fields = {}) {
  const user = await product.user(await product.institution(), { password: PASSWORD, ...fields });
  const browser = formClient(product.url);
  await browser.signIn(user.userName);
  return { user, browser, _token: await browser.token() };
}

const passwordOn = ({ text }) => /<code[^>]*>(\w+)</.exec(text)?.[1];
const signIn = async (loginName, password) =>
  product.visitor.call(api.signIn.withPassword, {
    loginName,
    loginPassword: encryptPassword(password, await product.visitor.call(api.signIn.cipherKey, {})),
  });

it("shows imported users' passwords to the second press, when the first was dropped halfway", async () => {
  const { user, browser, _token } = await signedIn({ roles: ["administrator"] });
  const name = freshName();
  const fileId = await uploadFile(user, "名单.csv", `姓名,用户名\n王五,${name}`);
  const form = { _token, _intent: "import", fileId, institutionId: user.institutionId, count: 1 };
  const dropped = new AbortController();
  const first = browser.post("/userManage/import", form, dropped.signal).catch(() => "dropped");
  while ((await product.db.$count(formPosts, eq(formPosts.hasEnded, false))) === 0) await sleep(2);
  dropped.abort();
  expect(await first).toBe("dropped");
  const second = await browser.post("/userManage/import", form);
  await expect(signIn(name, passwordOn(second))).resolves.toHaveProperty("token");
});

it("never resets a password again on a reload, and shows it to nobody else", async () => {
  const { user, browser, _token } = await signedIn({ roles: ["administrator"] });
  const member = await product.user({ id: user.institutionId });
  const reset = (by = browser) =>
    by.post(`/userDetail?id=${member.id}`, { _token, _intent: "reset", "ids[]": member.id });
  const password = passwordOn(await reset());
  expect(passwordOn(await reset())).toBe(password);

  const stored = (await product.db.select().from(formPosts)).map(({ response }) => Buffer.from(response, "base64url"));
  expect(Buffer.concat(stored).includes(member.userName)).toBe(false);
  const signedOut = browser.copy();
  await product.db.delete(sessions).where(eq(sessions.userId, user.id));
  expect((await reset(signedOut)).text).not.toContain(password);

  await signedOut.signIn(user.userName);
  await forgetOldPosts(product, new Date(Date.now() + 2 * 3600_000));
  const later = await reset(signedOut);
  expect(later.text).toContain("carried out earlier");
  expect(later.text).not.toContain(password);
  await expect(signIn(member.userName, password)).resolves.toHaveProperty("token");
});

it("says that a password was changed, whether or not the first response arrived", async () => {
  const { browser, _token } = await signedIn();
  const form = { _token, _intent: "change", oldPwd: PASSWORD, newPwd: "Another2468x", repeatPwd: "Another2468x" };
  const unanswered = browser.copy();
  const { to } = await browser.post("/changePsd", form);
  for (const again of [browser, unanswered]) {
    expect((await again.post("/changePsd", form)).to).toBe(to);
    expect((await again.get(to)).text).toContain("Your password is changed");
  }
});

it("signs in with a code that the first press has spent", async () => {
  const phone = newPhone();
  await product.user(await product.institution(), { phone });
  const browser = formClient(product.url);
  const post = (by, fields) => by.post("/portal?login=sms", { _intent: "sms", phone, ...fields });
  const asking = { _token: await browser.token(), send: "always" };
  expect([(await post(browser, asking)).status, (await post(browser, asking)).status]).toEqual([302, 302]);
  expect(gateway.requests).toHaveLength(1);

  const form = { _token: await browser.token(), code: gateway.codeFor(phone) };
  const unanswered = browser.copy();
  await post(browser, { ...form, send: "" });
  for (const again of [browser, unanswered]) {
    expect((await post(again, form)).to).toBe("/start");
    expect((await again.get("/increment")).status).toBe(200);
  }
  const stranger = formClient(product.url);
  expect((await post(stranger, { ...form, _token: await stranger.token() })).status).toBe(400);
});

it("says twice that a document was removed", async () => {
  const { user, browser, _token } = await signedIn();
  const form = { _token, _intent: "remove", id: (await reviewed(user, policyText())).id };
  const both = await Promise.all([browser.post("/increment", form), browser.post("/increment", form)]);
  expect(both.map(({ to }) => to)).toEqual(["/increment", "/increment"]);
});

it("carries out a post that only looks like an earlier one, because another came between", async () => {
  const { user, browser, _token } = await signedIn();
  for (const defaultCity of ["杭州市", "宁波市", "杭州市"])
    await browser.post("/setSystem", { _token, _intent: "save", defaultCity });
  expect(JSON.stringify(await user.call(api.site.userConfig, {}))).toContain("杭州市");
});

it("keeps feedback's sender when another tab has met the end of the login", async () => {
  const { user, browser, _token } = await signedIn();
  const [{ code: type }] = await user.call(api.site.entries, { codeType: "FEEDBACK_TYPE" });
  const form = { _token, _intent: "send", type, content: "我的意见", page: "/increment" };
  await product.db.delete(sessions).where(eq(sessions.userId, user.id));
  await browser.get("/increment");
  expect((await browser.post("/feedback", form)).text).toContain("内容尚未提交");
  await browser.signIn(user.userName);
  await browser.post("/feedback", form);
  expect((await browser.get("/feedback")).text).toContain("我的意见");
});
