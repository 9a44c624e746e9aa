// Release 0.1 opened a complaint's document to the unit, with all that the issuer had written on it.
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import { findUserByName } from "#api/identity/accounts/index.ts";
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { actAs } from "#server/direct-client.ts";
import { emptyData } from "../support/data.ts";
import { startProduct } from "../support/product.ts";
import { stored, writeReleasedDatabase } from "../support/released-data.ts";
import { endpointsShowing } from "../support/sweep.ts";

const [keyword, MARKER] = ["紫鸢", "尾商行"];
const NAME = keyword + MARKER;

const order = stored("work_orders").find(({ source }) => source === "complaint");
const { id, issuer_id: issuerId, unit_id: unitId, owner_id: ownerId } = order;
const finding = stored("findings").find(({ document_id }) =>
  stored("documents").some((it) => it.id === document_id && it.institution_id === issuerId),
);
const documentId = finding.document_id;
const laterOrder = stored("work_orders").find(({ document_id }) => document_id === documentId);
const ledger = [
  { id: documentId, title: NAME, number: NAME, problem: "有" },
  { id: "typed", title: "本单位的文件" },
];

async function addComplainantsFile(db) {
  const rows = JSON.stringify({ contact: "联系人", ledger });
  for (const statement of [
    sql`update work_orders set document_id = ${documentId} where id = ${id}`,
    sql`update documents set title = ${NAME} where id = ${documentId}`,
    sql`update findings set reason = ${NAME} where id = ${finding.id}`,
    sql`insert into grants (document_id, institution_id, user_id, reason, cause_id) values
      (${documentId}, ${unitId}, null, 'work-order', ${id}), (${documentId}, null, ${ownerId}, 'work-order', ${id})`,
    sql`insert into work_order_entries (order_id, kind, audience, author_id, text, day)
      values (${id}, 'changed', 'all', ${ownerId}, ${NAME}, ${order.due_on})`,
    sql`insert into messages (user_id, what, link, document_id)
      select id, jsonb_build_object('key', 'message.flagged', 'params', jsonb_build_object('title', ${NAME}::text)), '/', ${documentId}
      from users where institution_id = ${unitId}`,
    sql`update users set file_permission = 2 where institution_id = ${unitId}`,
    sql`with task as (insert into return_tasks (issuer_id, issued_by_id, title, note, year, quarter, due_on)
        values (${issuerId}, ${ownerId}, '季报', '', 2020, 1, '2020-04-10') returning id)
      insert into unit_returns (id, task_id, unit_id, working) select ${id}, task.id, ${unitId}, ${rows}::text::jsonb from task`,
  ])
    await db.execute(statement);
}

it("hides a stored complainant from the unit, and loses nothing of the issuer's", async () => {
  const place = await emptyData();
  await writeReleasedDatabase(parseSettings(place.env), addComplainantsFile);
  const product = await startProduct({ sharing: place.env });
  onTestFinished(() => product.close().then(place.remove));
  const as = async (isMeant) =>
    actAs(product, await findUserByName(product.db, stored("users").find(isMeant).user_name));
  const owner = await as((user) => user.id === ownerId);
  const drafter = await as((user) => user.institution_id === unitId && user.roles.includes("drafter"));

  const [returned] = await product.db.execute(sql`delete from unit_returns where id = ${id} returning working, filed`);
  expect(returned).toEqual({
    working: { contact: "联系人", ledger: [{ ...ledger[0], title: laterOrder.title, number: "" }, ledger[1]] },
    filed: null,
  });
  expect(await endpointsShowing(MARKER, drafter, { ids: [id, documentId, finding.id], keyword })).toEqual([]);
  expect((await drafter.call(api.workOrders.get, { id })).history.at(-1)).toMatchObject({ kind: "changed" });

  const { document, complaint, history } = await owner.call(api.workOrders.get, { id });
  expect([document.title, complaint.complainant]).toEqual([NAME, stored("complaints")[0].complainant]);
  expect(history.at(-1)).toMatchObject({ kind: "note", isInternal: true, text: NAME });
  expect(product.errors).toEqual([]);
}, 300_000);
