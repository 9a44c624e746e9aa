import type { z } from "zod";
import { findTable, readSheets } from "#api/common/sheets/index.ts";
import type { User } from "#api/identity/accounts/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { IssuedPassword, userEndpoints, userSheet } from "#contract/oversight/administration/user-endpoints.ts";
import { MAX_IMPORTED_USERS } from "#contract/oversight/administration/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { COLUMNS } from "./import-columns.ts";
import { type Judgement, judgeRows, type Row } from "./import-rows.ts";
import { firstPasswords, openAccount } from "./new-users.ts";
import { tellIfBeneath } from "./oversight.ts";
import { administer } from "./scope.ts";

type Confirmation = z.output<typeof userEndpoints.import.input>;

export async function previewImport(context: Context, sheet: z.output<typeof userSheet>): Promise<Judgement> {
  return judgeRows(context, await rowsOf(context, sheet.fileId), sheet.institutionId);
}

export async function importUsers(
  context: Context,
  { fileId, institutionId, count }: Confirmation,
): Promise<IssuedPassword[]> {
  const rows = await rowsOf(context, fileId);
  return administer(context, async () => {
    const { ready } = await judgeRows(context, rows, institutionId);
    if (ready.length !== count) throw new Refusal(notice("userImport.changed"));
    await tellIfBeneath(context, "created", ready);
    const accounts: User[] = [];
    for (const fields of ready) accounts.push(await openAccount(context, fields));
    return firstPasswords(context.db, accounts);
  });
}

async function rowsOf(context: Context, fileId: string): Promise<Row[]> {
  const rows = findTable(await readSheets(context, fileId), COLUMNS);
  if (rows.length > MAX_IMPORTED_USERS) throw new Refusal(notice("sheet.tooManyRows", { most: MAX_IMPORTED_USERS }));
  return rows;
}
