import { once } from "node:events";
import { eq } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import WebSocket from "ws";
import { sendMessage, sendMessages } from "#api/common/messages/index.ts";
import { SOCKET_PATH } from "#contract/common/wire.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { sessions } from "#schema/identity/accounts.ts";
import { POSTGRES } from "../support/data.ts";
import { expectRefusal, startProduct, useProduct } from "../support/product.ts";

const product = useProduct();
const newUser = async () => product.user(await product.institution());
const tell = (user, extra = {}, { platform } = product) =>
  sendMessage(platform, [user.id], { what: notice("message.feedbackAnswered"), link: "/feedback", ...extra });

function connect(ticket) {
  const socket = new WebSocket(product.url.replace("http", "ws") + SOCKET_PATH + ticket);
  const counts = [];
  socket.on("message", (data) => counts.push(JSON.parse(data).unread)).on("error", () => {});
  onTestFinished(() => socket.terminate());
  return { socket, counts };
}

it("counts, lists and marks a user's own messages, singly and in batch", async () => {
  const [user, other] = [await newUser(), await newUser()];
  for (const once of ["a", "a", "b", "c", "d"]) await tell(user, { once });
  const unread = () => user.call(api.messages.unreadCount, {});
  expect(await unread()).toBe(4);

  const [first, second] = (await user.call(api.messages.list, {})).records;
  await expectRefusal(other.call(api.messages.markRead, first), "record.notFound");
  await other.call(api.messages.markManyRead, { ids: [first.id] });
  expect(await unread()).toBe(4);
  expect(await user.call(api.messages.markRead, first)).toEqual({ link: "/feedback" });
  await user.call(api.messages.markManyRead, { ids: [second.id] });
  expect((await user.call(api.messages.list, { show: "read" })).total).toBe(2);
  await user.call(api.messages.markManyRead, { ids: "all" });
  expect(await unread()).toBe(0);
});

it("opens the socket once for a ticket, and closes it when the login has ended", async () => {
  const user = await newUser();
  const { ticket } = await user.call(api.messages.socketTicket, {});
  const { socket, counts } = connect(ticket);
  await expect.poll(() => counts).toEqual([0]);
  await tell(user);
  await expect.poll(() => counts).toEqual([0, 1]);

  for (const refused of [ticket, "made-up", user.token])
    expect((await once(connect(refused).socket, "error"))[0].message).toContain("401");

  await user.call(api.signIn.signOut, {});
  await Promise.all([once(socket, "close"), tell(user)]);
  expect(counts).toEqual([0, 1]);
});

it.runIf(POSTGRES)("tells a socket of a message that another process sent", async () => {
  const user = await newUser();
  const second = await startProduct({ sharing: product.env });
  onTestFinished(second.close);
  const { counts } = connect((await user.call(api.messages.socketTicket, {})).ticket);
  await expect.poll(() => counts).toEqual([0]);
  await tell(user, {}, second);
  // Sooner than the heartbeat, which would bring the count too.
  await expect.poll(() => counts, { timeout: 15_000 }).toEqual([0, 1]);
});

it("does not let a page's own polling keep an idle session alive", async () => {
  const user = await newUser();
  const lastSeenAt = new Date(Date.now() - 3600_000);
  const seen = async () => (await product.db.select().from(sessions).where(eq(sessions.userId, user.id)))[0].lastSeenAt;
  await product.db.update(sessions).set({ lastSeenAt }).where(eq(sessions.userId, user.id));
  await user.call(api.messages.unreadCount, {});
  await user.call(api.messages.socketTicket, {});
  expect(await seen()).toEqual(lastSeenAt);
  await user.call(api.messages.list, {});
  expect(await seen()).not.toEqual(lastSeenAt);
});

it("delivers a province's worth of messages by jobs, each once", async () => {
  const user = await newUser();
  const row = { userId: user.id, what: notice("message.feedbackAnswered"), link: "/feedback" };
  await sendMessages(product.platform, Array(600).fill(row));
  await expect.poll(() => user.call(api.messages.unreadCount, {})).toBe(600);
});
