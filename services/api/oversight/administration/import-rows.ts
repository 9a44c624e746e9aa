/** Judges each row of a sheet of users, by the same rules as the form for one user. */
import type { TableRow } from "#api/common/sheets/index.ts";
import { phone as phoneNumber } from "#contract/credentials.ts";
import { faultsOf } from "#contract/fields.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { ManagedInstitution } from "#contract/oversight/administration/institution-endpoints.ts";
import { type ImportPreview, type NewUser, newUser } from "#contract/oversight/administration/user-endpoints.ts";
import type { Context } from "#platform/http/binding.ts";
import { phoneFault, userNameFault } from "./identities.ts";
import { COLUMNS, type ColumnKey, digitsIn, permissionIn, rolesIn } from "./import-columns.ts";
import { listInstitutions } from "./institutions.ts";
import { firstQuotaFault, firstRightsFault, found } from "./scope.ts";

export type Row = TableRow<ColumnKey>;
export type Judgement = {
  ready: (NewUser & { row: number; institutionName: string })[];
  faulty: ImportPreview["faulty"];
};

type Faults = Partial<Record<string, Notice>>;

const LONGEST_QUOTED = 60;

export async function judgeRows(context: Context, rows: readonly Row[], institutionId: string): Promise<Judgement> {
  const managed = await listInstitutions(context);
  const fallback = found(managed.filter(({ id }) => id === institutionId));
  const byName = new Map<string, ManagedInstitution[]>();
  for (const each of managed) byName.set(squeezed(each.name), [...(byName.get(squeezed(each.name)) ?? []), each]);
  const repeatOf = repeatFinder();
  const judgement: Judgement = { ready: [], faulty: [] };

  for (const { row, cell } of rows) {
    const named = cell("institutionId") ? (byName.get(squeezed(cell("institutionId"))) ?? []) : [fallback];
    const [institution = fallback] = named;
    const phone = phoneNumber.safeParse(digitsIn(cell("phone"))).data;
    const userName = cell("userName").normalize("NFKC") || phone;
    const { user, faults } = parseRow(cell, userName, institution.id);

    if (named.length !== 1)
      faults.institutionId = notice(
        named.length > 1 ? "userImport.ambiguousInstitution" : "userImport.unknownInstitution",
      );
    if (user) faults.quota = firstQuotaFault(context.caller, user);
    const beyond = user && firstRightsFault(context.caller, user);
    if (beyond) faults[beyond] ??= notice("user.forSecurity");
    if (phone) faults.phone = repeatOf(`phone ${phone}`, row) ?? (await phoneFault(context.db, phone));
    if (userName) {
      faults.userName ??=
        repeatOf(`name ${userName.toLowerCase()}`, row) ?? (await userNameFault(context.db, userName));
    }
    // Where the number stands in for the user name, one fault is enough.
    if (!cell("userName") && faults.phone) faults.userName = undefined;

    const listed = listFaults(faults, cell);
    if (user && listed.length === 0) judgement.ready.push({ ...user, row, institutionName: institution.name });
    else judgement.faulty.push({ row, displayName: cell("displayName").slice(0, LONGEST_QUOTED), faults: listed });
  }
  return judgement;
}

function parseRow(
  cell: Row["cell"],
  userName: string | undefined,
  institutionId: string,
): { user?: NewUser; faults: Faults } {
  const roles = rolesIn(cell("roles"));
  const filePermission = permissionIn(cell("filePermission"));
  const { data: user, error } = newUser.safeParse({
    institutionId,
    userName,
    roles,
    filePermission,
    // Lists pad a name of two characters, to line it up with those of three.
    displayName: cell("displayName").replace(/(?<=\p{Script=Han})\s+(?=\p{Script=Han})/gu, ""),
    phone: digitsIn(cell("phone")),
    department: cell("department"),
    quota: digitsIn(cell("quota")),
    quotaExpiresOn: cell("quotaExpiresOn"),
  });
  const faults = {
    ...(error && faultsOf(error)),
    ...(!userName && { userName: notice("userImport.nameOrPhone") }),
    ...(!roles && { roles: notice("userImport.unknownRole") }),
    ...(!filePermission && { filePermission: notice("userImport.unknownPermission") }),
  };
  return { user, faults };
}

function listFaults(faults: Faults, cell: Row["cell"]): Judgement["faulty"][number]["faults"] {
  return newUser.keyof().options.flatMap((key) => {
    const what = faults[key];
    return what ? [{ column: COLUMNS[key].headings[0] ?? "", cell: cell(key).slice(0, LONGEST_QUOTED), what }] : [];
  });
}

function repeatFinder(): (value: string, row: number) => Notice | undefined {
  const firstRows = new Map<string, number>();
  return (value, row) => {
    const first = firstRows.get(value);
    if (first === undefined) firstRows.set(value, row);
    return first === undefined ? undefined : notice("userImport.repeated", { row: first });
  };
}

function squeezed(name: string): string {
  return name.normalize("NFKC").replace(/\s/g, "");
}
