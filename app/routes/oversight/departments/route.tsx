import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { AddLink, SectionPage } from "#app/components/administration/section-page.tsx";
import { words } from "#app/components/administration/words.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import { type Department, DepartmentTable } from "./department-table.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.departments);

const NO_DIALOG = { add: undefined, rename: undefined, remove: undefined };

const { listDepartments, addDepartment, renameDepartment, removeDepartment } = api.institutions;

type Data = {
  institutions: InstitutionChoices;
  chosen?: { id: string; name: string };
  rows: Department[];
  errors: Record<string, string>;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query, errors } = queryOf(context, listDepartments.input);
  const rows = await context.services.call(listDepartments, query);
  const tree = await context.services.call(api.institutions.tree, {});
  const chosen = tree.find(({ id }) => id === query.institutionId) ?? tree[0];
  return json({ institutions: institutionChoices(context, tree, chosen?.id), chosen, rows, errors });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const list = addressWith(context.url, NO_DIALOG);
  return submit(context, {
    add: intent(addDepartment.input, async (department) => {
      await services.call(addDepartment, department);
      return redirectWithMessage(context, list, t(words.saved));
    }),
    rename: intent(renameDepartment.input, async (department) => {
      await services.call(renameDepartment, department);
      return redirectWithMessage(context, list, t(words.saved));
    }),
    remove: intent(removeDepartment.input, async (department) => {
      await services.call(removeDepartment, department);
      return redirectWithMessage(context, list, t(messages.removed));
    }),
  });
}

export default function Departments(): ReactElement {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const { institutions, chosen, rows, errors } = useLoaderData<typeof loader>();
  const { id: institutionId = "", name = "" } = chosen ?? {};
  const toRename = rows.find((row) => row.id === search.get("rename"));
  const toRemove = rows.find((row) => row.id === search.get("remove"));
  const closeTo = address(NO_DIALOG);
  return (
    <SectionPage section="departments" actions={<AddLink to={address({ add: 1 })}>{t(messages.add)}</AddLink>}>
      <ListSection id="departments" title={t(messages.of, { name })}>
        <FilterForm list="departments" errors={errors} isFiltered={false}>
          <InstitutionField
            name="institutionId"
            label={t(words.institution)}
            choices={institutions}
            isFilter
            className="w-72"
          />
        </FilterForm>
        {rows.length > 0 ? (
          <DepartmentTable rows={rows} institutionId={institutionId} />
        ) : (
          <EmptyState icon="people" title={t(messages.none)}>
            {t(messages.noneAdvice)}
          </EmptyState>
        )}
      </ListSection>
      {(toRename || search.has("add")) && (
        <Dialog title={t(toRename ? messages.renameTitle : messages.add)} closeTo={closeTo}>
          <PostForm
            intent={toRename ? "rename" : "add"}
            hidden={toRename ? { id: toRename.id } : { institutionId }}
            className="space-y-3"
          >
            <TextField
              name="name"
              label={t(messages.name)}
              hint={name}
              defaultValue={toRename?.name}
              autoComplete="off"
              autoFocus
            />
            <DialogActions action={t(common.save)} closeTo={closeTo} />
          </PostForm>
        </Dialog>
      )}
      {toRemove && (
        <ConfirmDialog
          title={t(messages.removeTitle)}
          intent="remove"
          hidden={{ id: toRemove.id }}
          action={t(words.remove)}
          closeTo={closeTo}
        >
          <p className="font-medium">{toRemove.name}</p>
          <p>{t(messages.removeWarning)}</p>
        </ConfirmDialog>
      )}
    </SectionPage>
  );
}
