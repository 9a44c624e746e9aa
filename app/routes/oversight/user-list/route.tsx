import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { AddLink, NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { usePowers } from "#app/components/administration/use-powers.ts";
import { words } from "#app/components/administration/words.ts";
import { Announcement } from "#app/components/announcement.tsx";
import { Icon } from "#app/components/icon.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { submit } from "#app/forms/submit.server.ts";
import { usePostResult } from "#app/forms/use-post-result.ts";
import { loadList } from "#app/request/list.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type UserSummary, userFilters } from "#contract/oversight/administration/user-endpoints.ts";
import { messages } from "./messages.ts";
import { type Issued, resetIntent } from "./passwords.server.ts";
import { PasswordsPage, ResetDialog } from "./passwords.tsx";
import { type Filters, UserFilters } from "./user-filters.tsx";
import { UserTable } from "./user-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.title);

const listQuery = userFilters.extend({ pageNum: paging.pageNum });

type Data = ListData<UserSummary> & Pick<Filters, "institutions" | "departments"> & { ownId: string };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services } = context;
  const { institutionId, departmentId: chosen } = queryOf(context, listQuery).query;
  const known = institutionId ? await services.call(api.institutions.listDepartments, { institutionId }) : [];
  // The department is left over from the last search when the institution is changed.
  const departmentId = known.find((department) => department.id === chosen)?.id;
  return json({
    ...(await loadList(context, listQuery, (query) => services.call(api.users.list, { ...query, departmentId }))),
    institutions: institutionChoices(context, await context.services.call(api.institutions.tree, {})),
    departments: known.map((department) => ({ value: department.id, label: department.name })),
    ownId: context.login.userId,
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Issued | Rejected>> {
  const context = await guard(args);
  return submit(context, { reset: resetIntent(context) });
}

export default function Users(): ReactElement {
  const t = useT();
  const address = useAddress();
  const powers = usePowers();
  const [search] = useSearchParams();
  const { rows, total, pageNum, ownId, ...filters } = useLoaderData<typeof loader>();
  const issued = usePostResult<typeof action>();
  const list = address({ reset: undefined, picked: undefined });
  if (issued && "passwords" in issued) return <PasswordsPage {...issued} next={list} />;

  const picked = rows.filter((row) => search.getAll("picked").includes(row.id));
  const institutionId = search.get("institutionId") || undefined;
  const towards = (pathname: string): string => addressWith({ pathname, search: "" }, { institutionId });
  const actions = powers.includes("system") && (
    <>
      <Link to={towards("/userManage/import")} className="button">
        <Icon name="upload" />
        {t(messages.import)}
      </Link>
      <AddLink to={towards("/userManage/new")}>{t(messages.add)}</AddLink>
    </>
  );
  return (
    <SectionPage section="users" actions={actions}>
      {search.has("reset") && picked.length === 0 && (
        <Announcement tone="fault" occasion={search}>
          {t(messages.nonePicked)}
        </Announcement>
      )}
      <ListSection id="users" title={t(words.users)}>
        <UserFilters {...filters} />
        {rows.length > 0 ? <UserTable rows={rows} ownId={ownId} /> : <NoMatch />}
        <Paging list="users" total={total} pageNum={pageNum} />
      </ListSection>
      {picked.length > 0 && <ResetDialog users={picked} closeTo={list} />}
    </SectionPage>
  );
}
