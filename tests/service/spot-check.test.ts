import { beforeEach, describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { untilTaskReviewed } from "#server/direct-client.ts";
import { bytesOf, policyText, reviewed } from "../support/documents.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import { CLEAN, taskOffice } from "../support/task-office.ts";

const product = useProduct();
let office, user, create, items, setStatus;
beforeEach(async () => {
  ({ office, user, create, items, setStatus } = await taskOffice(product));
});

describe("a spot check", () => {
  async function measureAt(regionCode, title, details = {}) {
    const unit = await product.institution({ parentId: office.id, regionCode });
    const drafter = await product.user(unit);
    return { unit, drafter, ...(await reviewed(drafter, policyText(title), { stage: "in-force", ...details })) };
  }

  it("draws the same measures from the same seed, among those in force that the caller may see", async () => {
    for (const index of [1, 2, 3, 4, 5]) await measureAt("330106", `西湖区第${index}号措施`);
    await measureAt("330106", "未发布的草案", { stage: "draft" });
    await reviewed(await product.user(await product.institution()), CLEAN, { stage: "in-force" });

    async function draw(seed) {
      const id = await create();
      await setStatus(id, "paused");
      const drawn = await user.call(api.tasks.drawSample, { id, size: 3, seed });
      expect(drawn).toMatchObject({ population: 5, size: 3, received: 3 });
      expect((await user.call(api.tasks.record, { id })).samples).toMatchObject([{ seed: drawn.seed, population: 5 }]);
      return { id, seed: drawn.seed, titles: (await items(id)).map(({ path }) => path).join() };
    }
    const first = await draw(undefined);
    await setStatus(first.id, "running");
    await untilTaskReviewed(user, first.id);
    expect((await draw(first.seed)).titles).toBe(first.titles);
    const others = [];
    for (const seed of "abcde") others.push((await draw(seed)).titles);
    expect(new Set([first.titles, ...others]).size).toBeGreaterThan(1);
  });

  it("keeps to the task's regions, period and types", async () => {
    const district = await measureAt("330106", "区措施");
    await measureAt("330100", "市措施");
    await measureAt("330200", "外市措施");
    await district.drafter.call(api.documents.correct, {
      id: district.id,
      title: "区措施",
      stage: "in-force",
      issuedOn: "2025-06-01",
    });
    await district.drafter.call(api.particulars.save, { documentId: district.id, version: 0, documentType: 2 });
    const population = async (scope) => user.call(api.tasks.population, { id: await create(scope) });
    expect(await population({ regions: ["杭州市"] })).toBe(2);
    expect(await population({ regions: ["杭州市/本级"] })).toBe(1);
    expect(await population({ periodFrom: "2025-06-01", periodTo: "2025-06-01" })).toBe(1);
    expect(await population({ documentTypes: [2, 3] })).toBe(1);
    await expectRefusal(
      user.call(api.tasks.drawSample, { id: await create({ documentTypes: [1] }), size: 1 }),
      "task.nothingToSample",
    );
  });

  it("is a copy, so that neither side can change or erase what the other has found", async () => {
    const original = await measureAt("330106", "被抽查的措施");
    const { drafter } = original;
    await drafter.call(api.documents.decide, {
      findingId: original.findings[0].id,
      decision: "rejected",
      rejection: "无",
    });
    const id = await create();
    await user.call(api.tasks.drawSample, { id, size: 10 });
    await untilTaskReviewed(user, id);
    const [copy] = await items(id);
    expect(copy).toMatchObject({ isSpotCheck: true, unit: { id: original.unit.id }, findings: { suspected: 2 } });

    const [finding] = await user.call(api.documents.findings, { id: copy.documentId });
    await user.call(api.documents.decide, { findingId: finding.id, decision: "confirmed" });
    await expectRefusal(
      drafter.call(api.documents.decide, { findingId: finding.id, decision: "suspected" }),
      "record.notFound",
    );
    expect((await drafter.call(api.documents.record, { id: original.id })).counts).toMatchObject({
      rejected: 1,
      confirmed: 0,
    });
    await drafter.call(api.files.remove, { id: original.id });
    expect(await items(id)).toMatchObject([{ findings: { confirmed: 1 } }]);
    expect((await bytesOf(user.download(api.files.downloadOriginal, { id: copy.documentId }))).toString()).toBe(
      policyText("被抽查的措施"),
    );
  });
});
