// The decisions, conclusions and letters that release 0.1 stored, which had neither histories nor kept forms.
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import { findUserByName } from "#api/identity/accounts/index.ts";
import { checkLog } from "#api/identity/audit-chain/index.ts";
import { sealEntries } from "#api/identity/audit-chain/sealing.ts";
import { api } from "#contract/index.ts";
import { parseSettings } from "#contract/settings.ts";
import { createLog } from "#platform/log.ts";
import { restoreBackup } from "#server/backup/restore.ts";
import { actAs } from "#server/direct-client.ts";
import { emptyData } from "../support/data.ts";
import { expectRefusal, startProduct } from "../support/product.ts";
import { ARCHIVE, stored, writeReleasedDatabase } from "../support/released-data.ts";
import { decide, findingsOf, textOf } from "../support/reviewing.ts";

const log = createLog();

/** The drafter has rewritten the exception after the conclusion, and two versions of one text await review. */
const writeDatabase = (settings) =>
  writeReleasedDatabase(settings, async (db) => {
    await db.execute(sql`update particulars set saved_at = '2099-01-01' where exception is not null`);
    await db.execute(sql`update submissions set status = 'awaiting', ended_at = null where status = 'returned'`);
  });

it.each([
  { from: "a backup", write: (settings) => restoreBackup(settings, log, ARCHIVE, false), wasRewritten: false },
  { from: "a database", write: writeDatabase, wasRewritten: true },
])("come whole from $from", async ({ write, wasRewritten }) => {
  const place = await emptyData();
  await write(parseSettings(place.env));
  const product = await startProduct({ sharing: place.env });
  onTestFinished(() => product.close().then(place.remove));
  const userOf = (id) => stored("users").find((user) => user.id === id);
  const documentOf = (id) => stored("documents").find((document) => document.id === id);
  const as = async (id) => actAs(product, await findUserByName(product.db, userOf(id).user_name));

  await sealEntries(product.platform);
  expect(await checkLog(product.platform)).toEqual({
    sealed: stored("audit_entries").length,
    unsealed: 0,
    fault: null,
  });
  const { records: aboutDrafter } = await product.admin.call(api.auditLog.list, { about: "drafter" });
  expect(aboutDrafter.length).toBeGreaterThan(0);

  const decided = stored("findings").filter(({ decision }) => decision !== "suspected");
  const history = await product.db.execute(sql`select finding_id, act, reason, user_id from finding_history`);
  expect(decided.length).toBeGreaterThan(5);
  expect(new Set(history)).toEqual(
    new Set(
      decided.map((it) => ({ finding_id: it.id, act: it.decision, reason: it.rejection, user_id: it.decided_by_id })),
    ),
  );

  const returned = documentOf(stored("submissions").find(({ status }) => status === "returned").document_id);
  const revised = stored("documents").find((it) => it.series_id === returned.series_id && it.id !== returned.id);
  const drafter = await as(returned.owner_id);
  const [carried] = (await findingsOf(drafter, revised.id)).filter(({ decision }) => decision === "confirmed");
  expect(carried.history).toMatchObject([{ isReviewers: true, fromRevision: 1 }]);
  await expectRefusal(decide(drafter, carried, "rejected"), "finding.locked");

  expect((await drafter.call(api.submissions.ofDocument, { documentId: revised.id })).cases).toMatchObject([
    {
      current: {
        state: "awaiting",
        revision: 2,
        receiptNumber: expect.stringMatching(/^\d{4}-\d{4}$/),
        deadline: null,
      },
      history: ["submitted", wasRewritten ? "withdrawn" : "returned", "submitted"].map((step) => ({
        what: { key: `caseStep.${step}` },
      })),
    },
  ]);

  const [letter] = stored("issued_letters");
  const { id: documentId, owner_id, title } = documentOf(letter.document_id);
  const owner = await as(owner_id);
  const text = await textOf(owner.download(api.letters.downloadIssued, letter));
  for (const line of JSON.parse(letter.text).body.split("\n")) expect(text).toContain(line);
  const form = await textOf(owner.download(api.papers.reviewForm, { documentId }));
  for (const words of [title, "■适用例外规定", "汛期救灾", userOf(letter.issued_by_id).display_name])
    expect(form).toContain(words);
  expect(form.includes("曾有改动")).toBe(wasRewritten);
  expect(product.errors).toEqual([]);
});
