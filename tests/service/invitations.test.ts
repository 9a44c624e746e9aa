import { readdirSync } from "node:fs";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { invitations } from "#schema/oversight/administration.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { cityAndCounty, freshPhone, log, trialUser } from "../support/administration.ts";
import { said } from "../support/chat.ts";
import { policyText, reviewed, rewardsText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";
import { endpointsShowing } from "../support/sweep.ts";

const product = useProduct();
let city, county, admin, countyAdmin, administratorOf, person, detail, edit;
beforeEach(async () => {
  ({ city, county, admin, countyAdmin, administratorOf, person, detail, edit } = await cityAndCounty(product));
});

describe("an invitation", () => {
  const invite = (by, { phone }, fields = {}) => by.call(api.invitations.send, person({ phone, ...fields }));

  it("brings a trial user in with their documents as drafts, once they accept", async () => {
    const trial = await trialUser(product);
    const id = await reviewFile(trial, "措施.txt", policyText(), { stage: "in-force" });
    const invitation = await invite(admin, trial, { roles: ["reviewer"], department: "一科" });
    const other = await invite(countyAdmin, trial, { institutionId: county.id });
    await expectRefusal(invite(admin, trial), "invitation.alreadySent");
    await expectRefusal(detail(trial), "record.notFound");
    await expectRefusal(admin.call(api.documents.record, { id }), "record.notFound");
    expect(await trial.call(api.invitations.get, invitation)).toMatchObject({ state: "pending", documents: 1 });

    await trial.call(api.invitations.accept, invitation);
    expect((await trial.call(api.profile.roleInfo, {})).userExt).toMatchObject({
      orgName: "市局",
      userLevel: 2,
      roles: ["reviewer"],
    });
    expect((await trial.call(api.files.listOwn, {})).records).toMatchObject([{ id, stage: "draft" }]);
    expect(await product.toldTo(admin)).toEqual(["message.invitationAccepted"]);
    await expectRefusal(trial.call(api.invitations.accept, other), "invitation.closed");
  });

  it("is only for a trial account, and cannot be accepted once declined, withdrawn or expired", async () => {
    await expectRefusal(invite(admin, { phone: freshPhone() }), "invitation.noTrialAccount");
    await expectRefusal(invite(admin, await product.user(county, { phone: freshPhone() })), "user.phoneTaken");
    const trial = await trialUser(product);
    for (const end of [
      (invitation) => trial.call(api.invitations.decline, invitation),
      (invitation) => admin.call(api.invitations.withdraw, invitation),
      ({ id }) =>
        product.db
          .update(invitations)
          .set({ expiresAt: new Date(0) })
          .where(eq(invitations.id, id)),
    ]) {
      const invitation = await invite(admin, trial);
      await end(invitation);
      await expectRefusal(trial.call(api.invitations.accept, invitation), "invitation.closed");
    }
    expect((await admin.call(api.invitations.list, {})).records.map(({ state }) => state)).toEqual([
      "expired",
      "withdrawn",
      "declined",
    ]);
  });

  it("lapses when the administrator who sent it is disabled or demoted", async () => {
    const trial = await trialUser(product);
    for (const dismiss of [
      ({ id }) => admin.call(api.users.disable, { id }),
      (user) => edit(admin, user, { roles: ["reviewer"] }),
    ]) {
      const leaver = await administratorOf(city);
      const invitation = await invite(leaver, trial, { roles: ["administrator"] });
      await dismiss(leaver);
      await expectRefusal(trial.call(api.invitations.accept, invitation), "invitation.closed");
    }
  });
});

describe("a trial account", () => {
  const MB = 1024 * 1024;
  const rowOf = async ({ phone }) => (await product.admin.call(api.trials.list, { keyword: phone })).records[0];
  const outcomes = (count, attempt) =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        attempt(index).then(
          () => "ok",
          ({ key }) => key,
        ),
      ),
    );

  it("by default stores no more than 100 MB of the 600 that it sends at once, and sends five of its notes", async () => {
    const trial = await trialUser(product);
    async function* fiftyMegabytes(index) {
      for (let sent = 0; sent < 50; sent++) yield Buffer.alloc(MB, index);
    }
    const uploads = await outcomes(12, (index) =>
      trial.upload(api.files.upload, { fileName: "a.txt" }, fiftyMegabytes(index)),
    );
    expect(new Set(uploads)).toEqual(new Set(["ok", "trial.storage"]));
    expect([50 * MB, 100 * MB]).toContain((await rowOf(trial)).storedBytes);
    expect(readdirSync(join(product.env.DATA_DIR, "files", "incoming"))).toEqual([]);

    const notes = await outcomes(30, (index) => trial.call(api.feedback.send, { content: `意见 ${index}` }));
    expect(notes.toSorted()).toEqual([...Array(5).fill("ok"), ...Array(25).fill("trial.feedback")]);
  });

  it("is not read to the end of an upload that cannot fit, and cannot slip one past another", async () => {
    withSettings(product, { TRIAL_STORAGE_MB: 1 });
    const trial = await trialUser(product);
    let sent = 0;
    async function* long() {
      for (; sent < 400; sent++) yield Buffer.alloc(100_000);
    }
    await expect(trial.upload(api.files.upload, { fileName: "a.txt" }, long())).rejects.toMatchObject({
      message: expect.stringMatching(/can store 1 MB.*Remove documents/),
    });
    expect(sent).toBeLessThan(40);

    async function* overtaken() {
      yield Buffer.alloc(1);
      await expect.poll(() => readdirSync(join(product.env.DATA_DIR, "files", "incoming"))).toHaveLength(1);
      await uploadFile(trial, "b.txt", Buffer.alloc(600_000, 1));
      yield Buffer.alloc(600_000);
    }
    await expectRefusal(trial.upload(api.files.upload, { fileName: "a.txt" }, overtaken()), "trial.storage");
    expect(await rowOf(trial)).toMatchObject({ storedBytes: 600_000, storedFiles: 1 });
  });

  it("counts pasted texts and copies as files, gets room back by removing, and is free once it has joined", async () => {
    withSettings(product, { TRIAL_FILES: 2 });
    const trial = await trialUser(product);
    const id = await reviewFile(trial, "措施.txt", policyText());
    const turn = await said(trial, policyText(), { asText: true });
    await expectRefusal(said(trial, policyText(), { asText: true }), "trial.files");
    await expectRefusal(trial.call(api.chat.saveAsReview, turn), "trial.files");
    await expectRefusal(uploadFile(trial, "a.txt", "一"), "trial.files");
    await trial.call(api.files.remove, { id });
    await trial.call(api.chat.saveAsReview, turn);
    await trial.call(api.chat.remove, turn);
    await uploadFile(trial, "a.txt", "一");
    await expectRefusal(uploadFile(trial, "b.txt", "二"), "trial.files");

    withSettings(product, { TRIAL_DAILY_POSTS: 1 });
    await trial.call(api.invitations.accept, await admin.call(api.invitations.send, person({ phone: trial.phone })));
    await uploadFile(trial, "b.txt", "二");
    expect(await rowOf(trial)).toBeUndefined();
  });

  it("past its posts can still read and remove, and past its calls can still sign out", async () => {
    withSettings(product, { TRIAL_DAILY_POSTS: 3 });
    const trial = await trialUser(product);
    const { id, findings } = await reviewed(trial);
    await expectRefusal(said(trial, "文".repeat(7000), { asText: true }), "trial.posts");
    await trial.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
    await expectRefusal(trial.call(api.files.analyseAgain, { id }), "trial.posts");
    await expectRefusal(said(trial, "什么是公平竞争审查？"), "trial.posts");
    expect((await trial.call(api.documents.text, { id })).findings).toHaveLength(2);
    await trial.call(api.files.remove, { id });

    withSettings(product, { TRIAL_DAILY_CALLS: 5 });
    await expectRefusal(trial.call(api.files.listOwn, {}), "trial.calls");
    await trial.call(api.signIn.signOut, {});
  });

  it("pays for each copy of a reason that one decision stores", async () => {
    withSettings(product, { TRIAL_DAILY_POSTS: 6 });
    const trial = await trialUser(product);
    const { id, findings } = await reviewed(trial, rewardsText(30));
    const all = { id, decision: "rejected", findings: findings.map(({ id, version }) => ({ findingId: id, version })) };
    await expectRefusal(
      trial.call(api.findings.decideSelection, { ...all, rejection: "由".repeat(1000) }),
      "trial.posts",
    );
    await trial.call(api.findings.decideSelection, { ...all, rejection: "有依据" });
  });

  it("is listed for the root, who can disable it on record but sees nothing of its documents", async () => {
    const root = product.admin;
    const [trial, idle] = [await trialUser(product), await trialUser(product)];
    const text = policyText("绝密标记若干措施");
    const id = await reviewFile(trial, "绝密标记.txt", text, { stage: "in-force" });
    const listed = async (query) => (await root.call(api.trials.list, query)).records.map((row) => row.id);
    expect((await listed({})).slice(0, 2)).toEqual([idle.id, trial.id]);
    const byStorage = await listed({ order: "storage" });
    expect(byStorage.indexOf(trial.id)).toBeLessThan(byStorage.indexOf(idle.id));

    await expectRefusal(admin.call(api.trials.disable, trial), "access.denied");
    await expectRefusal(root.call(api.trials.disable, admin), "record.notFound");
    await expectRefusal(root.call(api.users.resetPasswords, { ids: [trial.id] }), "record.notFound");
    await root.call(api.trials.disable, trial);
    expect(await listed({ state: "disabled", order: "seen" })).toEqual([trial.id]);
    const row = await rowOf(trial);
    expect(row).toMatchObject({ storedBytes: Buffer.byteLength(text), registeredAt: trial.createdAt.toISOString() });
    expect(Date.parse(row.lastSeenAt)).toBeGreaterThan(trial.createdAt.getTime());
    expect((await log(root))[0]).toMatchObject({
      userName: "admin",
      what: { key: "audit.userTrialDisabled", params: { name: trial.userName } },
    });
    const among = ["trials.list", "auditLog.list", "documents.record", "files.listVisible", "files.downloadOriginal"];
    expect(await endpointsShowing("绝密标记", root, { ids: [id], keyword: "措施", among })).toEqual([]);
  });
});
