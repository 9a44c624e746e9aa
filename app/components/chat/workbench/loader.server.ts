import { json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { optional, paging, whole } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { ConversationSummary } from "#contract/knowledge/chat/endpoints.ts";
import { type ChatKind, conversationLink } from "#contract/knowledge/chat/values.ts";
import { wordNotice } from "#contract/notices.ts";
import type { TurnView } from "../view.ts";
import { wordTurn } from "../wording.server.ts";

export type OpenConversation = ConversationSummary & { turns: TurnView[]; turnCount: number };

export type Workbench = {
  kind: ChatKind;
  list: { records: ConversationSummary[]; total: number; pageNum: number };
  open: OpenConversation | null;
  quota: { model: { name: string; host: string } | null; remainNumber: number; advice: string | null };
  /** Makes the link to check again differ from the page's own address, which would only jump to the fragment. */
  loadedAt: number;
};

const query = z.object({ pageNum: paging.pageNum, until: optional(whole(1, 1_000_000)) });

export async function loadWorkbench(args: LoaderFunctionArgs, kind: ChatKind): Promise<TypedResponse<Workbench>> {
  const context = await guard(args);
  const { services, url, language } = context;
  const { pageNum, until } = queryOf(context, query).query;
  const [list, quota, found] = await Promise.all([
    services.call(api.chat.list, { kind, pageNum }),
    services.call(api.quota.remaining, {}),
    url.searchParams.has("id") ? services.call(api.chat.get, { id: subjectOf(context), until }) : null,
  ]);
  if (found && found.kind !== kind) throw redirect(conversationLink(found.kind, found.id));
  return json({
    kind,
    list: { ...list, pageNum },
    open: found && { ...found, turns: found.turns.map((turn) => wordTurn(turn, language)) },
    quota: { ...quota, advice: quota.advice && wordNotice(quota.advice, language) },
    loadedAt: Date.now(),
  });
}
