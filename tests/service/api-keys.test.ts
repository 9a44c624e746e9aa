import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { parseProxies } from "#contract/proxies.ts";
import { apiKeys } from "#schema/identity/api-keys.ts";
import { documents } from "#schema/review/documents.ts";
import { reviewFile } from "#server/direct-client.ts";
import { cityAndCounty, log } from "../support/administration.ts";
import { policyText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct();
let county, admin, countyAdmin, member;
beforeEach(async () => {
  ({ county, admin, countyAdmin, member } = await cityAndCounty(product));
});

describe("an API key", () => {
  const make = (user, fields = {}) =>
    admin.call(api.apiKeys.create, { name: "办公系统", userName: user.userName, scope: "review", ...fields });
  const listed = async (by = admin) => (await by.call(api.apiKeys.list, {})).records;
  async function send({ secret }, path, body = undefined) {
    const headers = { authorization: `Bearer ${secret}` };
    const response = await fetch(`${product.url}/api/business/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body,
    });
    return { http: response.status, ...(await response.json()) };
  }
  const start = (key) => send(key, "gs-file/startReview?fileName=a.txt&noStateSecrets=true", policyText());
  const review = (key, id, more = "") => send(key, `gs-document/getReview?id=${id}${more}`);
  const statusOf = async (key) => (await send(key, "gs-file/page", "{}")).http;
  const setDocument = (id, fields) => product.db.update(documents).set(fields).where(eq(documents.id, id));

  it("reviews a file as its account, sees no more than that does, and is named in the log", async () => {
    const key = await make(member);
    expect(await listed()).toMatchObject([{ state: "active", lastUsedAt: null, madeBy: admin.userName }]);
    const { id } = (await start(key)).data;
    const { data } = await review(key, id);
    expect(data).toMatchObject({ status: "reviewed", risk: "high", problems: [] });
    expect(data.findings.map(({ location }) => location)).toEqual(["第一条", "第三条"]);
    expect(await member.call(api.files.listOwn, {})).toMatchObject({ records: [{ id }] });
    expect(await review(key, await reviewFile(admin, "b.txt", policyText()))).toMatchObject({ http: 404, data: null });
    expect(await send(key, "gs-file/startReview?fileName=a.txt", "文")).toMatchObject({
      http: 422,
      msgKey: "upload.secretsUnconfirmed",
    });

    const [{ prefix, lastUsedAt }] = await listed();
    expect(lastUsedAt).not.toBeNull();
    const label = `办公系统 (${prefix})`;
    const userName = `${member.userName} · API ${label}`;
    expect((await log(admin, { keyword: prefix })).filter(({ kind }) => kind !== "administration")).toMatchObject([
      { userName, what: { key: "audit.documentViewed" } },
      { userName, what: { key: "audit.documentAdded" } },
    ]);
    await admin.call(api.apiKeys.revoke, key);
    expect((await log(admin, { kind: "administration" })).map(({ what }) => what)).toMatchObject([
      { key: "audit.userKeyRevoked", params: { key: label } },
      { key: "audit.userKeyMade.review", params: { key: label, name: member.userName } },
    ]);
    const kept = JSON.stringify([await product.db.select().from(apiKeys), await listed(), await log(admin)]);
    expect(kept).not.toContain(key.secret.slice(prefix.length));
  });

  it("stops with its account, after its last day, off the staff networks, and once revoked", async () => {
    const key = await make(member, { expiresOn: dayOf(new Date()) });
    const expireOn = (expiresOn) => product.db.update(apiKeys).set({ expiresOn }).where(eq(apiKeys.id, key.id));
    const standing = async () => [await statusOf(key), (await listed())[0].state];
    expect(await standing()).toEqual([200, "active"]);
    expect(await statusOf({ secret: `${key.secret}x` })).toBe(401);
    await admin.call(api.users.disable, member);
    expect(await standing()).toEqual([401, "suspended"]);
    await admin.call(api.users.enable, member);
    await expireOn(dayOf(new Date(Date.now() - 86_400_000)));
    expect(await standing()).toEqual([401, "expired"]);
    await expireOn(null);

    const id = await reviewFile(admin, "a.txt", policyText());
    await setDocument(id, { ownerId: member.id, status: "analysing" });
    await product.db.update(apiKeys).set({ lastUsedAt: null }).where(eq(apiKeys.id, key.id));
    const waiting = review(key, id);
    await expect.poll(async () => (await listed())[0].lastUsedAt).not.toBeNull();
    await admin.call(api.apiKeys.revoke, key);
    await setDocument(id, { status: "reviewed" });
    await product.platform.signals.send(`progress:${id}`);
    expect(await waiting).toMatchObject({ http: 401, msgKey: "key.invalid" });
    expect(await standing()).toEqual([401, "revoked"]);

    const next = await make(member);
    withSettings(product, { STAFF_NETWORKS: parseProxies("192.0.2.0/24") });
    expect(await start(next)).toMatchObject({ http: 403, msgKey: "login.outsideNetworks" });
  });

  it("is never given an unfinished, partial or failed review as if it were whole", async () => {
    const key = await make(member, { scope: "read" });
    const id = await reviewFile(member, "a.txt", policyText());
    await setDocument(id, { status: "queued" });
    expect(await review(key, id, "&wait=0")).toMatchObject({ http: 503, msgKey: "review.pending", data: null });
    await setDocument(id, { status: "partial", problems: [{ key: "document.interrupted", params: {} }] });
    expect(await review(key, id)).toMatchObject({ http: 422, msgKey: "review.partial", data: null });
    expect((await review(key, id, "&acceptPartial=true")).data).toMatchObject({
      status: "partial",
      problems: [expect.any(String)],
    });
    await setDocument(id, { status: "failed" });
    expect(await review(key, id, "&acceptPartial=true")).toMatchObject({ http: 422, msgKey: "review.failed" });
  });

  it("is made only for an account at or beneath the administrator, which is told", async () => {
    const beneath = await product.user(county);
    const key = await make(member);
    await make(beneath);
    expect(await product.toldTo(beneath)).toEqual(["message.keyMade"]);
    expect(await product.toldTo(countyAdmin)).toEqual(["message.above.keyMade"]);
    expect(await listed(countyAdmin)).toMatchObject([{ userName: beneath.userName }]);
    await expectRefusal(countyAdmin.call(api.apiKeys.revoke, key), "record.notFound");
    await expectRefusal(make(product.admin), "key.noAccount");
    await expectRefusal(make(member), "key.nameTaken");
    await expectRefusal(make(member, { name: "旧", expiresOn: "2020-01-01" }), "key.expiryPast");
    await admin.call(api.users.disable, member);
    await expectRefusal(make(member, { name: "新" }), "key.accountDisabled");
  });
});
