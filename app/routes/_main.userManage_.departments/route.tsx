import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { common, titled, useSay } from "#app/components/words.ts";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import { loadInstitutionOptions } from "../_main.userManage/institution-options.server.ts";
import { AddLink, SectionPage } from "../_main.userManage/section-page.tsx";
import { words } from "../_main.userManage/words.ts";
import { type Department, DepartmentTable } from "./department-table.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.departments);

const NO_DIALOG = { add: undefined, rename: undefined, remove: undefined };

const { listDepartments, addDepartment, renameDepartment, removeDepartment } = api.institutions;

type Data = { institutions: Option[]; chosen?: Option; rows: Department[]; errors: Record<string, string> };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query, errors } = queryOf(visit, listDepartments.input);
  const rows = await visit.services.call(listDepartments, query);
  const institutions = await loadInstitutionOptions(visit);
  const chosen = institutions.find(({ value }) => value === query.institutionId) ?? institutions[0];
  return json({ institutions, chosen, rows, errors });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const visit = await guard(args);
  const { services, say } = visit;
  const list = addressWith(visit.url, NO_DIALOG);
  return submit(visit, {
    add: intent(addDepartment.input, async (department) => {
      await services.call(addDepartment, department);
      return redirectSaying(visit, list, say(words.saved));
    }),
    rename: intent(renameDepartment.input, async (department) => {
      await services.call(renameDepartment, department);
      return redirectSaying(visit, list, say(words.saved));
    }),
    remove: intent(removeDepartment.input, async (department) => {
      await services.call(removeDepartment, department);
      return redirectSaying(visit, list, say(messages.removed));
    }),
  });
}

export default function Departments(): ReactElement {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const { institutions, chosen, rows, errors } = useLoaderData<typeof loader>();
  const { value: institutionId = "", label = "" } = chosen ?? {};
  const toRename = rows.find((row) => row.id === search.get("rename"));
  const toRemove = rows.find((row) => row.id === search.get("remove"));
  const closeTo = address(NO_DIALOG);
  return (
    <SectionPage section="departments" actions={<AddLink to={address({ add: 1 })}>{say(messages.add)}</AddLink>}>
      <ListSection id="departments" title={say(messages.of, { name: label.trim() })}>
        <FilterForm list="departments" errors={errors} isFiltered={false}>
          <Select name="institutionId" label={say(words.institution)} options={institutions} className="w-72" />
        </FilterForm>
        {rows.length > 0 ? (
          <DepartmentTable rows={rows} institutionId={institutionId} />
        ) : (
          <EmptyState icon="people" title={say(messages.none)}>
            {say(messages.noneAdvice)}
          </EmptyState>
        )}
      </ListSection>
      {(toRename || search.has("add")) && (
        <Dialog title={say(toRename ? messages.renameTitle : messages.add)} closeTo={closeTo}>
          <PostForm
            intent={toRename ? "rename" : "add"}
            hidden={toRename ? { id: toRename.id } : { institutionId }}
            className="space-y-3"
          >
            <TextField
              name="name"
              label={say(messages.name)}
              hint={label.trim()}
              defaultValue={toRename?.name}
              autoComplete="off"
              autoFocus
            />
            <DialogActions action={say(common.save)} closeTo={closeTo} />
          </PostForm>
        </Dialog>
      )}
      {toRemove && (
        <ConfirmDialog
          title={say(messages.removeTitle)}
          intent="remove"
          hidden={{ id: toRemove.id }}
          action={say(words.remove)}
          closeTo={closeTo}
        >
          <p className="font-medium">{toRemove.name}</p>
          <p>{say(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </SectionPage>
  );
}
