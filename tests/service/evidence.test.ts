// Every count agrees with the decisions behind it, and opens them.
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, it } from "vitest";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { measureCountsArea } from "#api/reporting/measure-counts/index.ts";
import { periodSource } from "#api/reporting/reports/sources.ts";
import { documentsChanged, reviewFinished } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { figureDefinitions, measures, rollUps } from "#schema/reporting/measure-counts.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { LAWFUL, LOCAL_REWARD, NAMED_SUPPLIER, reviewed } from "../support/documents.ts";
import { expectExactFigures } from "../support/figures.ts";
import { BOTH, collect, counted, decide, inForce, order, spotCheck, textOf } from "../support/measures.ts";
import { useProduct } from "../support/product.ts";

const product = useProduct();
const { monitoring } = api;

let office, unit, supervisor, head, drafter;
beforeEach(async () => {
  office = await product.institution({ name: "市局", regionCode: "330100" });
  unit = await product.institution({ name: "县局", level: 3, regionCode: "330122", parentId: office.id });
  supervisor = await product.user(office, { roles: ["reviewer"], filePermission: 2 });
  head = await product.user(unit, { roles: ["reviewer"], filePermission: 2 });
  drafter = await product.user(unit);
});

const tally = async () => counted((await supervisor.call(monitoring.overview, {})).tally);
const clauses = (count, by = supervisor, fields = {}) => by.call(monitoring.clauses, { count, ...fields });

describe("a spot check", () => {
  it("counts what the supervisor rejected, as the statistics do, also in figures from before an upgrade", async () => {
    await reviewed(drafter, textOf("若干措施", ...BOTH), inForce);
    const copy = await spotCheck(supervisor);
    for (const finding of copy.findings) await decide(supervisor, finding, "rejected");
    const cleared = { measures: 1, reviewed: 1, inForce: 1, inForceReviewed: 1, checked: 1, rejectedFindings: 2 };
    expect(await tally()).toEqual(cleared);
    expect(await supervisor.call(api.statistics.records, { kind: "decisions", decision: "rejected" })).toMatchObject({
      counted: 2,
    });
    await expectExactFigures(product.db);

    for (const table of [measures, rollUps]) await product.db.delete(table);
    await product.db.update(figureDefinitions).set({ version: 2 });
    await measureCountsArea.start(product.platform);
    expect(await tally()).toEqual(cleared);
  });

  it("tells apart two places that have the same words", async () => {
    await reviewed(drafter, textOf("若干措施", NAMED_SUPPLIER, NAMED_SUPPLIER), inForce);
    const copy = await spotCheck(supervisor);
    await decide(supervisor, copy.findings[0], "rejected");
    await decide(supervisor, copy.findings[1], "confirmed");
    expect(await tally()).toMatchObject({ confirmedFindings: 1, rejectedFindings: 1, faulted: 1 });
  });

  it("opens each counted clause where it was decided, and shows the unit no more than its own text", async () => {
    const original = await reviewed(drafter, textOf("若干措施", ...BOTH), inForce);
    const copy = await spotCheck(supervisor);
    for (const finding of copy.findings) await decide(supervisor, finding, "confirmed");
    const draft = await reviewed(drafter, textOf("草案", LOCAL_REWARD));
    await decide(drafter, draft.findings[0], "confirmed");

    const listed = await clauses("confirmedFindings");
    expect(listed).toMatchObject({ counted: (await tally()).confirmedFindings, total: 2 });
    expect(listed.counted).toBe(3);
    expect(listed.records).toMatchObject(
      copy.findings.map(({ id, quote }) => ({
        quote,
        decidedBy: "市局",
        finding: { id, documentId: copy.documentId },
      })),
    );
    const [measure] = (await supervisor.call(monitoring.documents, { count: "confirmed" })).records;
    expect(measure).toMatchObject({ id: original.id, isDecidedElsewhere: true });

    const orderId = await order(supervisor, unit, copy.documentId, copy.findings[0]);
    expect((await clauses("confirmed", head, { measureId: measure.measureId })).records).toMatchObject([
      { quote: copy.findings[0].quote, decision: "confirmed", orderId },
      { quote: copy.findings[1].quote, decision: "confirmed", orderId: null },
    ]);
    for (const risk of ["High", "Medium", "Low"]) {
      const count = `faults${risk}`;
      expect((await clauses(count)).records).toHaveLength((await tally())[count] ?? 0);
    }
    expect(
      (await supervisor.call(api.fairnessIndex.clauses, { region: "330122", count: "faulted" })).records,
    ).toHaveLength(2);
  });

  it("keeps from the unit the words of what a supervisor uploaded", async () => {
    const item = await collect(supervisor, textOf("若干措施", LOCAL_REWARD), { industry: "health", unitId: unit.id });
    await decide(supervisor, item.findings[0], "confirmed");
    expect(await clauses("faulted", head)).toMatchObject({ counted: 1, total: 0, records: [] });
  });
});

describe("a check", () => {
  /** A task's document whose one finding is a check of this risk. */
  async function checked(risk) {
    const item = await collect(supervisor, textOf(`措施${risk}`, LOCAL_REWARD, LAWFUL), {
      industry: "health",
      unitId: unit.id,
    });
    const { db, platform } = product;
    await db.update(findings).set({ source: "check", risk }).where(eq(findings.documentId, item.documentId));
    const [document] = await db.update(documents).set({ risk }).where(eq(documents.id, item.documentId)).returning();
    await documentsChanged.publish(platform, { documentIds: [document.id] });
    await supervisor.call(api.pushes.setFlagMessages, { illFilePush: true });
    await db.transaction(() => reviewFinished.publish(platform, document));
    return item;
  }

  /** The findings that the dashboard, the task, its report and a periodic report each count. */
  async function everywhere({ taskId }) {
    const today = dayOf(new Date());
    const {
      suspectedFindings: suspected = 0,
      confirmedFindings: confirmed = 0,
      rejectedFindings: rejected = 0,
    } = await tally();
    const report = await supervisor.call(api.reports.get, await supervisor.call(api.reports.create, { taskId }));
    const periodic = await periodSource(product.db, await callerOfUser(product.db, supervisor.id), {
      from: today,
      to: today,
    });
    for (const { figures } of [report, periodic])
      expect(figures).toMatchObject({ findings: { suspected, confirmed, rejected }, findingsOutside: 0 });
    const decided = await supervisor.call(api.statistics.records, { kind: "decisions" });
    expect(decided.counted).toBe(confirmed + rejected);
    const risks = [await supervisor.call(monitoring.byRisk, {}), report.figures.byRisk, periodic.figures.byRisk];
    const [risk, ...others] = risks.map((rows) => rows.find((row) => row.read || row.documents).key);
    expect(others).toEqual([risk, risk]);
    return { ...counted({ suspected, confirmed, rejected }), risk };
  }

  it("that is an open question counts nowhere until it is confirmed, and does not make its text clean", async () => {
    const item = await checked("low");
    expect(await everywhere(item)).toEqual({ risk: "questions" });
    expect(await tally()).toMatchObject({ checked: 1 });
    expect(await product.toldTo(supervisor)).not.toContain("message.flagged");
    await decide(supervisor, item.findings[0], "rejected");
    expect(await everywhere(item)).toEqual({ risk: "none" });
    await decide(supervisor, item.findings[0], "confirmed");
    expect(await everywhere(item)).toEqual({ confirmed: 1, risk: "low" });
    expect(await tally()).toMatchObject({ faultsLow: 1 });
  });

  it("that is a figure outside its limit counts like a suspected clause", async () => {
    expect(await everywhere(await checked("medium"))).toEqual({ suspected: 1, risk: "medium" });
    expect(await tally()).not.toHaveProperty("checked");
    expect(await product.toldTo(supervisor)).toContain("message.flagged");
  });
});
