import { eq } from "drizzle-orm";
import { expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { returnTasks } from "#schema/reporting/returns.ts";
import { submissions } from "#schema/review/submissions.ts";
import { policyText, reviewed } from "../support/documents.ts";
import { publishedExam, rightAnswers, sit } from "../support/learning.ts";
import { expectRefusal, useProduct } from "../support/product.ts";
import * as returns from "../support/returns.ts";
import { decide, findingsOf, reviewOffices, submit } from "../support/reviewing.ts";
import { CLEAN, policies, taskOffice } from "../support/task-office.ts";

const product = useProduct();
const { inDays } = returns;

const itemsOf = async (user, query = {}) => (await user.call(api.todos.list, query)).records;

/** Also checks that the menu's count agrees with the list. */
async function kindsOf(user) {
  const items = await itemsOf(user);
  expect(await user.call(api.todos.count, {})).toBe(items.length);
  return items.map(({ kind }) => kind);
}

async function settledOf(user) {
  const { records } = await user.call(api.messages.list, {});
  const settled = await user.call(api.todos.settledMessages, { ids: records.map(({ id }) => id) });
  return records.filter(({ id }) => settled.includes(id)).map(({ what }) => what.key);
}

const complain = (reviewer, unit, fields = {}) =>
  reviewer.call(api.workOrders.issueOnComplaint, {
    ...{
      title: "举报",
      request: "请处理",
      unitId: unit.id,
      dueOn: inDays(5),
      wording: "有问题",
      receivedOn: inDays(0),
    },
    ...fields,
  });

it("passes a case between its reviewers and its drafter, and shows a head who holds it", async () => {
  const { regulator, drafter, colleague, reviewer } = await reviewOffices(product);
  const head = await product.user(regulator, { roles: ["reviewer"], filePermission: 2 });
  const { id: documentId } = await reviewed(drafter, policyText("测试市奖励若干措施"));
  const { id } = await submit(drafter, documentId, regulator);
  expect(await itemsOf(reviewer)).toMatchObject([
    {
      kind: "reviewSubmission",
      title: "测试市奖励若干措施",
      link: `/submission?id=${documentId}`,
      party: "测试商务局",
    },
  ]);
  expect([await kindsOf(head), await kindsOf(drafter)]).toEqual([["reviewSubmission"], []]);

  await head.call(api.submissions.arrange, { id, handlerId: reviewer.id, deadline: inDays(2) });
  expect([await kindsOf(head), await settledOf(head)]).toEqual([[], []]);
  expect(await head.call(api.todos.holdings, {})).toEqual([
    { holderId: reviewer.id, holderName: "审查员", total: 1, overdue: 0, firstDueOn: inDays(2) },
  ]);
  expect(await itemsOf(head, { holder: reviewer.id })).toHaveLength(1);
  expect(await itemsOf(head, { holder: "nobody" })).toEqual([]);
  expect(await reviewer.call(api.todos.holdings, {})).toEqual([]);
  await expectRefusal(reviewer.call(api.todos.list, { holder: "all" }), "access.denied");

  await reviewer.call(api.submissions.sendBack, { id, answer: "请补材料", replyBy: inDays(4) });
  expect(await itemsOf(drafter)).toMatchObject([{ kind: "mendSubmission", dueOn: inDays(4) }]);
  expect([await kindsOf(reviewer), await kindsOf(colleague)]).toEqual([[], []]);
  expect([await settledOf(head), await settledOf(drafter)]).toEqual([["message.submitted"], []]);

  await product.db
    .update(submissions)
    .set({ replyBy: inDays(-1) })
    .where(eq(submissions.id, id));
  expect(await kindsOf(reviewer)).toEqual(["chaseSubmission"]);
  await submit(drafter, documentId, regulator);
  expect([await kindsOf(drafter), await settledOf(drafter)]).toEqual([[], ["message.submission.returned"]]);

  await product.db.update(users).set({ isDisabled: true }).where(eq(users.id, reviewer.id));
  expect(await kindsOf(head)).toEqual(["reviewSubmission"]);
});

it("lists an order for the side whose turn it is, with the earliest deadline first", async () => {
  const { regulator, bureau, drafter, reviewer } = await reviewOffices(product);
  const expert = await product.user(regulator, { roles: ["expert"] });
  await complain(reviewer, bureau, { title: "不急", dueOn: inDays(20) });
  const { id } = await complain(reviewer, bureau);
  expect((await itemsOf(drafter)).map(({ title, dueOn }) => [title, dueOn])).toEqual([
    ["举报", inDays(5)],
    ["不急", inDays(20)],
  ]);
  expect(await kindsOf(reviewer)).toEqual(["concludeComplaint", "concludeComplaint"]);

  await reviewer.call(api.workOrders.askExpert, { id, expertId: expert.id, text: "请研判" });
  expect(await kindsOf(expert)).toEqual(["adviseOnOrder"]);
  await expert.call(api.workOrders.giveOpinion, { id, text: "有问题" });
  expect([await kindsOf(expert), await settledOf(expert)]).toEqual([[], ["message.order.expertAsked"]]);

  await product.db
    .update(workOrders)
    .set({ dueOn: inDays(-1) })
    .where(eq(workOrders.id, id));
  expect(await kindsOf(reviewer)).toEqual(["chaseOrder", "concludeComplaint"]);
  await drafter.call(api.workOrders.answer, { id, handling: 2, text: "已废止" });
  expect([await kindsOf(drafter), await settledOf(drafter)]).toEqual([["answerOrder"], ["message.order.issued"]]);
  expect(await kindsOf(reviewer)).toContain("checkOrder");
});

it("does not show a head the issuer's side of a complaint about their own office", async () => {
  const { regulator, reviewer } = await reviewOffices(product);
  const head = await product.user(regulator, { roles: ["administrator"], filePermission: 2 });
  await complain(reviewer, regulator);
  expect((await itemsOf(head, { holder: "all" })).map(({ kind }) => kind)).toEqual(["answerOrder"]);
});

it("lists a return until it is filed, and then until it is accepted", async () => {
  const { boss, east, west } = await returns.beijing(product);
  const task = await returns.issue(boss);
  expect(await itemsOf(east)).toMatchObject([{ kind: "fileReturn", dueOn: inDays(10), party: "北京市局" }]);
  await returns.submit(east, task.of(east));
  expect([await kindsOf(east), await settledOf(east)]).toEqual([[], ["message.return.issued"]]);
  expect([await kindsOf(west), await settledOf(west)]).toEqual([["fileReturn"], []]);

  await product.db
    .update(returnTasks)
    .set({ dueOn: inDays(-1) })
    .where(eq(returnTasks.id, task.id));
  expect(await kindsOf(boss)).toEqual(["chaseReturns", "acceptReturn"]);
  await boss.call(api.returnTasks.accept, await returns.read(boss, task.of(east)));
  expect(await kindsOf(boss)).toEqual(["chaseReturns"]);

  await product.db
    .update(users)
    .set({ hiddenMenus: ["/dataReport"] })
    .where(eq(users.id, west.id));
  expect(await kindsOf(west)).toEqual([]);
});

it("counts the assigned documents that have an undecided finding, as the list that it opens does", async () => {
  const { office, user, reviewerAt, taskOf, items } = await taskOffice(product);
  const assignee = await reviewerAt(office);
  const id = await taskOf([...policies(2), CLEAN]);
  await user.call(api.tasks.assign, { id, which: {}, assigneeIds: [assignee.id] });
  const [{ link, documents }] = await itemsOf(assignee);
  const opened = await items(id, Object.fromEntries(new URLSearchParams(link.split("?")[1])), assignee);
  expect([documents, opened.length, await kindsOf(user), await settledOf(assignee)]).toEqual([2, 2, [], []]);

  for (const { documentId } of opened)
    for (const finding of await findingsOf(assignee, documentId)) await decide(assignee, finding, "confirmed");
  expect([await kindsOf(assignee), await settledOf(assignee)]).toEqual([[], ["message.taskAssigned"]]);
});

it("lists an assigned exam until it is passed, or no attempt is left", async () => {
  const office = await product.institution();
  const author = await product.user(office, { roles: ["administrator"] });
  const [passing, failing] = [await product.user(office), await product.user(office)];
  const exam = await publishedExam(author);
  expect(await kindsOf(passing)).toEqual([]);
  await author.call(api.teaching.assign, { ...exam, institutionId: office.id, dueOn: inDays(7) });
  expect(await itemsOf(passing)).toMatchObject([{ kind: "exam", link: `/exam/examDetail?id=${exam.id}` }]);
  await sit(passing, exam, rightAnswers());
  await sit(failing, exam, []);
  expect([await kindsOf(passing), await kindsOf(failing)]).toEqual([[], ["exam"]]);
  await sit(failing, exam, []);
  expect(await kindsOf(failing)).toEqual([]);
});
