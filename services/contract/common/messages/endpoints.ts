import { z } from "zod";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { done, id, moment, nothing, noticeShape, optional, pageOf, paging, says } from "#contract/fields.ts";

const message = z.object({ id, what: noticeShape, link: z.string(), createdAt: moment, isRead: z.boolean() });
export type Message = z.output<typeof message>;

export const messageEndpoints = endpoints({
  unreadCount: {
    ...signedInJson,
    despiteDuty: true,
    path: "gs-sub-msg/getUnReadMsgCount",
    isPassive: true,
    input: nothing,
    output: z.number(),
  },
  list: {
    ...ofOwnAccount,
    path: "gs-sub-msg/getPageGsSubMsg",
    input: z.object({ show: optional(z.enum(["unread", "read"])), ...paging }),
    output: pageOf(message),
  },
  markRead: {
    ...ofOwnAccount,
    path: "gs-sub-msg/updateReadStatus",
    input: z.object({ id }),
    output: z.object({ link: z.string() }),
  },
  markManyRead: {
    ...ofOwnAccount,
    path: "gs-sub-msg/updateReadStatusBatch",
    input: z.object({
      ids: z.union(
        [z.literal("all"), z.array(id).min(1, says("message.noneChosen")).max(200)],
        says("message.noneChosen"),
      ),
    }),
    output: done,
  },
  socketTicket: {
    ...signedInJson,
    despiteDuty: true,
    path: "gs-sub-msg/getSocketTicket",
    isPassive: true,
    input: nothing,
    /** Opens the message socket once, within a minute. */
    output: z.object({ ticket: z.string() }),
  },
});
