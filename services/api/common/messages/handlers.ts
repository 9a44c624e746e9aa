import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { countUnread, listMessages, markRead } from "./inbox.ts";
import { issueTicket } from "./tickets.ts";

export const handlers: Binding[] = [
  handle(api.messages.unreadCount, (_, { db, caller }) => countUnread(db, caller.userId)),
  handle(api.messages.list, (query, context) => listMessages(context, query)),
  handle(api.messages.markRead, async ({ id }, context) => {
    const [link] = await markRead(context, [id]);
    if (!link) throw new Refusal(notice("record.notFound"));
    return { link };
  }),
  handle(api.messages.markManyRead, async ({ ids }, context) => void (await markRead(context, ids))),
  handle(api.messages.socketTicket, async (_, { db, caller }) => ({ ticket: await issueTicket(db, caller.sessionId) })),
];
