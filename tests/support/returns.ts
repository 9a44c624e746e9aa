import { eq } from "drizzle-orm";
import { rebuildFigures } from "#api/reporting/measure-counts/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { readGrids } from "#formats/read/sheets/grids.ts";
import { documents } from "#schema/review/documents.ts";
import { bytesOf } from "./documents.ts";

export const inDays = (days: number) => daysAfter(dayOf(new Date()), days);

/** A municipality's regulator, with one of its own bureaus and two districts beneath it. */
export async function beijing(product) {
  const city = await product.institution({ name: "北京市局", level: 1, regionCode: "110000" });
  const unit = async (name, level, regionCode) => {
    const institution = await product.institution({ name, level, regionCode, parentId: city.id });
    return product.user(institution, { filePermission: 2, displayName: `${name}填报员` });
  };
  return {
    boss: await product.user(city, { roles: ["reviewer"] }),
    bureau: await unit("市商务局", 1, "110000"),
    east: await unit("东城区局", 3, "110101"),
    west: await unit("西城区局", 3, "110102"),
  };
}

export const read = (user, id) => user.call(api.returns.get, { id });
export const save = async (user, id, cells) => user.call(api.returns.saveFigures, { ...(await read(user, id)), cells });
export const submit = async (user, id) => user.call(api.returns.submit, await read(user, id));

/** Issues a return to every unit beneath `boss`. `of` gives the id of a user's own. */
export async function issue(boss, fields = {}) {
  const task = { title: "季报", year: 2025, quarter: 1, dueOn: inDays(10), reach: "all", ...fields };
  const { id } = await boss.call(api.returnTasks.issue, task);
  const { records } = await boss.call(api.returnTasks.units, { id });
  return { id, of: (user) => records.find(({ unitId }) => unitId === user.institutionId).id };
}

/** Moves the documents' arrival to these moments, and has them counted there. */
export async function receivedAt(db, moments: [document: { id: string }, moment: string][]) {
  for (const [{ id }, moment] of moments)
    await db
      .update(documents)
      .set({ createdAt: new Date(moment) })
      .where(eq(documents.id, id));
  await rebuildFigures(db);
}

export function confirm(user, { findings }) {
  return user.call(api.documents.decide, { findingId: findings[0].id, decision: "confirmed" });
}

/** The cells of each tab of a download, by the tab's name. */
export async function tabsOf(download) {
  const grids = await readGrids(await bytesOf(download));
  return Object.fromEntries(grids.map(({ name, rows }) => [name, rows.map(({ cells }) => cells)]));
}
