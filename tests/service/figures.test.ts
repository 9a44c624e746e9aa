import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { userJoined } from "#api/identity/accounts/index.ts";
import { sumFigures } from "#api/reporting/measure-counts/index.ts";
import { documentsChanged } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";
import { LAWFUL, LOCAL_REWARD, reviewed } from "../support/documents.ts";
import { expectExactFigures } from "../support/figures.ts";
import {
  answer,
  BOTH,
  CLOSING,
  collect,
  counted,
  decide,
  inForce,
  order,
  revise,
  spotCheck,
  textOf,
} from "../support/measures.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

const product = useProduct();

describe("the figures follow each change", () => {
  async function offices() {
    const office = await product.institution({ regionCode: "330100" });
    const unit = await product.institution({ name: "县局", level: 3, regionCode: "330122", parentId: office.id });
    const supervisor = await product.user(office, { roles: ["administrator"], filePermission: 2 });
    const figures = async (scope = {}) => counted(await sumFigures(product.db, { institutionId: unit.id, ...scope }));
    return { office, unit, supervisor, drafter: await product.user(unit), figures };
  }
  const putAt = (user, id, stage) => user.call(api.documents.correct, { id, title: "若干措施", stage });

  it("lets a revision stand for a measure in force only once it is in force itself", async () => {
    const { drafter, figures } = await offices();
    const { id } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD) + CLOSING, inForce);
    const revisedId = await revise(drafter, id, textOf("若干措施", LAWFUL) + CLOSING);
    const clean = { measures: 1, reviewed: 1, inForce: 1, inForceReviewed: 1 };
    expect(await figures()).toEqual({ ...clean, suspected: 1, suspectedFindings: 1 });
    await putAt(drafter, revisedId, "in-force");
    expect(await figures()).toEqual(clean);
    await drafter.call(api.files.remove, { id: revisedId });
    expect(await figures()).toMatchObject({ measures: 1, suspected: 1 });
    await drafter.call(api.files.remove, { id });
    expect(await figures()).toEqual({});
    await expectExactFigures(product.db);
  });

  const NOTE = "关于报送修改稿的函\n现已按要求修改完毕，请查收。";

  it("lets no cover note stand for a measure, however it is sent, but the real revision after it", async () => {
    const { unit, supervisor, drafter, figures } = await offices();
    const { id, findings } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD) + CLOSING, inForce);
    await putAt(drafter, await revise(drafter, await revise(drafter, id, NOTE), NOTE), "in-force");
    expect(await figures()).toMatchObject({ measures: 1, suspected: 1 });
    await decide(drafter, findings[0], "confirmed");
    const orderId = await order(supervisor, unit, id, findings[0]);
    await putAt(drafter, await answer(drafter, orderId, NOTE), "in-force");
    expect(await figures()).toMatchObject({ measures: 1, confirmed: 1 });
    await expectExactFigures(product.db);
    await putAt(drafter, await revise(drafter, id, textOf("若干措施", LAWFUL) + CLOSING), "in-force");
    expect(await figures()).not.toHaveProperty("confirmed");
  });

  it("keeps a draft flagged after a cover note, and flags a clean one that was written anew", async () => {
    const { drafter, figures } = await offices();
    await revise(drafter, (await reviewed(drafter, textOf("若干措施", LOCAL_REWARD) + CLOSING)).id, NOTE);
    await revise(drafter, (await reviewed(drafter, textOf("通知", LAWFUL))).id, textOf("办法", LOCAL_REWARD));
    expect(await figures()).toEqual({ measures: 2, reviewed: 2, suspected: 2, suspectedFindings: 2 });
  });

  it("keeps a supervisor's finding whatever the unit does, until the check is stopped", async () => {
    const { unit, supervisor, drafter, figures } = await offices();
    const { id, findings } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    await decide(drafter, findings[0], "confirmed");
    expect(await figures()).not.toHaveProperty("faulted");
    const orderId = await order(supervisor, unit, id, findings[0]);
    const fault = { checked: 1, faulted: 1, faultsHigh: 1 };

    await decide(drafter, findings[0], "rejected");
    await putAt(drafter, id, "draft");
    expect(await figures()).toEqual({ ...fault, measures: 1, reviewed: 1, confirmed: 1, confirmedFindings: 1 });
    await expectRefusal(drafter.call(api.files.remove, { id }), "order.keepsDocument");
    await expectExactFigures(product.db);

    await supervisor.call(api.workOrders.close, { id: orderId, version: 1, outcome: 3, text: "终止核查" });
    expect(await figures()).not.toHaveProperty("faulted");
  });

  it("takes a check as clean only once its findings are decided", async () => {
    const { supervisor, drafter, figures } = await offices();
    await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    const copy = await spotCheck(supervisor);
    expect(await figures()).not.toHaveProperty("checked");
    await decide(supervisor, copy.findings[0], "rejected");
    expect(await figures()).toMatchObject({ measures: 1, checked: 1 });
  });

  it("does not turn a unit's confirmation into a supervisor's when its author is promoted", async () => {
    const { office, drafter, figures } = await offices();
    const { id, findings } = await reviewed(drafter, textOf("若干措施", LOCAL_REWARD), inForce);
    await decide(drafter, findings[0], "confirmed");
    await product.db.update(users).set({ institutionId: office.id }).where(eq(users.id, drafter.id));
    await documentsChanged.publish(product.platform, { documentIds: [id] });
    expect(await figures()).not.toHaveProperty("faulted");
  });

  it("moves a measure with its institution, and back to its collector when the task is removed", async () => {
    const { office, unit, supervisor, figures } = await offices();
    const { taskId } = await collect(supervisor, textOf("通知", LAWFUL), { industry: "health", unitId: unit.id });
    const received = async (code) => (await figures({ regions: [{ code }] })).measures;
    expect([await received("330122"), await received("330127")]).toEqual([1, undefined]);
    await supervisor.call(api.institutions.update, {
      id: unit.id,
      name: "县局",
      level: 3,
      region: "淳安县",
      version: 0,
    });
    expect([await received("330122"), await received("330127"), await received("330000")]).toEqual([undefined, 1, 1]);
    await supervisor.call(api.tasks.remove, { id: taskId });
    expect([await figures(), (await figures({ institutionId: office.id })).measures]).toEqual([{}, 1]);
    await expectExactFigures(product.db);
  });

  it("counts a trial account's documents only once it has joined, as drafts", async () => {
    const { unit, figures } = await offices();
    const personal = await product.institution({ parentId: null, isPersonal: true });
    const trial = await product.user(personal, { roles: [] });
    const before = await sumFigures(product.db, {});
    await reviewed(trial, textOf("通知", LAWFUL), inForce);
    expect(await sumFigures(product.db, {})).toEqual(before);
    const joining = { userId: trial.id, fromInstitutionId: personal.id, toInstitutionId: unit.id };
    await product.db.transaction(() => userJoined.publish(product.platform, joining));
    expect(await figures()).toEqual({ measures: 1, reviewed: 1 });
  });

  it("loses nothing when several people decide at once, or when a transaction is undone", async () => {
    const { drafter, figures } = await offices();
    const all = await Promise.all([1, 2, 3].map(() => reviewed(drafter, textOf("若干措施", ...BOTH))));
    await Promise.all(all.flatMap(({ findings }) => findings.map((each) => decide(drafter, each, "confirmed"))));
    const undone = product.db.transaction(async () => {
      await product.db.delete(documents).where(eq(documents.id, all[0].id));
      await documentsChanged.publish(product.platform, { documentIds: [all[0].id] });
      throw new Error("undone");
    });
    await expect(undone).rejects.toThrow("undone");
    expect(await figures()).toEqual({ measures: 3, reviewed: 3, confirmed: 3, confirmedFindings: 6 });
    await expectExactFigures(product.db);
  });
});
