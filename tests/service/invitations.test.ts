import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { invitations } from "#schema/oversight/administration.ts";
import { reviewFile } from "#server/direct-client.ts";
import { cityAndCounty, freshPhone, trialUser } from "../support/administration.ts";
import { policyText } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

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
