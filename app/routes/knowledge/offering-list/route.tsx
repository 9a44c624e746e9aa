import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { type ListData, ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { api } from "#contract/index.ts";
import { editingLink, OFFERING_KINDS, offeringKindNames } from "#contract/knowledge/learning/values.ts";
import { SectionPage } from "../learning/section-page.tsx";
import { words } from "../learning/words.ts";
import { messages } from "./messages.ts";
import { OfferingTable, type Row } from "./offering-table.tsx";

export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.manage);

type Data = ListData<Row> & {
  /** For the dialog that makes a new one, while it is open. */
  institutions: InstitutionChoices | null;
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const listQuery = api.teaching.list.input.omit({ pageSize: true });
  const list = await loadList(context, listQuery, (query) => context.services.call(api.teaching.list, query));
  return json({
    ...list,
    institutions: context.url.searchParams.has("new")
      ? institutionChoices(context, await context.services.call(api.teaching.institutions, {}))
      : null,
  });
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  const intents = {
    create: intent(api.teaching.create.input, async (fields) => {
      const { id } = await context.services.call(api.teaching.create, fields);
      return redirectWithMessage(context, editingLink(id), context.t(messages.made));
    }),
  };
  return submit(context, intents, { institutions: () => context.services.call(api.teaching.institutions, {}) });
}

export default function Manage(): ReactElement {
  const t = useT();
  const address = useAddress();
  const kinds = useOptions()(OFFERING_KINDS, offeringKindNames);
  const { rows, total, pageNum, errors, isFiltered, institutions } = useLoaderData<typeof loader>();
  const closeTo = address({ new: undefined });
  const create = (
    <Link to={address({ new: "" })} preventScrollReset className="button button-primary">
      <Icon name="plus" />
      {t(messages.create)}
    </Link>
  );
  return (
    <SectionPage section="manage" actions={create}>
      <ListSection id="offerings" title={t(messages.list)}>
        <FilterForm list="offerings" errors={errors} isFiltered={isFiltered}>
          <TextField name="keyword" type="search" label={t(words.keyword)} className="w-48" />
          <Select name="kind" label={t(words.kind)} options={[{ value: "", label: t(common.all) }, ...kinds]} />
        </FilterForm>
        {rows.length > 0 ? (
          <OfferingTable rows={rows} />
        ) : (
          <EmptyState icon="search" title={t(words.noMatch)}>
            {t(words.noMatchAdvice)}
          </EmptyState>
        )}
        <Paging list="offerings" total={total} pageNum={pageNum} />
      </ListSection>
      {institutions && (
        <Dialog title={t(messages.create)} closeTo={closeTo}>
          <PostForm intent="create" className="space-y-4">
            <TextField name="title" label={t(words.title)} autoFocus />
            <Choices name="kind" label={t(words.kind)} options={kinds} defaultValue="course" />
            <InstitutionField
              name="institutionId"
              label={t(messages.audience)}
              hint={t(messages.audienceHint)}
              choices={institutions}
            />
            <DialogActions action={t(messages.make)} closeTo={closeTo} />
          </PostForm>
        </Dialog>
      )}
    </SectionPage>
  );
}
