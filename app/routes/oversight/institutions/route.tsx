import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { AddLink, NoMatch, SectionPage } from "#app/components/administration/section-page.tsx";
import { words } from "#app/components/administration/words.ts";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { titled, useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import type { Rejected } from "#app/forms/rejection.ts";
import { intent, submit } from "#app/forms/submit.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { DEFAULT_PAGE_SIZE } from "#contract/common/wire.ts";
import { line, optional, paging, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { ManagedInstitution } from "#contract/oversight/administration/institution-endpoints.ts";
import { DIALOGS, InstitutionDialog, type Opened } from "./institution-dialog.tsx";
import { InstitutionTable } from "./institution-table.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(words.institutions);

const NO_DIALOG = { add: undefined, edit: undefined, remove: undefined };

const listQuery = z.object({ keyword: optional(line(100)), pageNum: paging.pageNum });
const editForm = api.institutions.update.input.extend({ overwrite: ticked });

type Data = {
  rows: ManagedInstitution[];
  total: number;
  pageNum: number;
  ownId?: string;
  opened?: Opened;
  filters: { errors: Record<string, string>; isFiltered: boolean };
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query, errors } = queryOf(context, listQuery);
  const { keyword = "", pageNum } = query;
  const tree = await context.services.call(api.institutions.tree, {});
  const matches = tree.filter(({ name, region }) => `${name}\n${region ? regionLabel(region) : ""}`.includes(keyword));
  const [opened] = DIALOGS.flatMap((kind) =>
    tree
      .filter((each) => each.id === context.url.searchParams.get(kind))
      .map((subject) => ({
        kind,
        subject,
        parents: institutionChoices(context, tree),
        isRoot: context.profile.isRoot && subject.depth === 0,
      })),
  );
  return json({
    rows: matches.slice((pageNum - 1) * DEFAULT_PAGE_SIZE, pageNum * DEFAULT_PAGE_SIZE),
    total: matches.length,
    pageNum,
    ownId: tree[0]?.id,
    opened,
    filters: { errors, isFiltered: keyword !== "" },
  });
}

export async function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejected>> {
  const context = await guard(args);
  const { services, t } = context;
  const list = addressWith(context.url, NO_DIALOG);
  const intents = {
    add: intent(api.institutions.create.input, async (fields) => {
      await services.call(api.institutions.create, fields);
      return redirectWithMessage(context, list, t(messages.created));
    }),
    edit: intent(editForm, async (fields) => {
      await services.call(api.institutions.update, fields);
      return redirectWithMessage(context, list, t(words.saved));
    }),
    remove: intent(api.institutions.remove.input, async (institution) => {
      await services.call(api.institutions.remove, institution);
      return redirectWithMessage(context, list, t(messages.removed));
    }),
  };
  return submit(context, intents, { institutions: () => context.services.call(api.institutions.tree, {}) });
}

export default function Institutions(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { rows, total, pageNum, ownId, opened, filters } = useLoaderData<typeof loader>();
  return (
    <SectionPage section="institutions" actions={<AddLink to={address({ add: ownId })}>{t(messages.add)}</AddLink>}>
      <ListSection id="institutions" title={t(words.institutions)}>
        <FilterForm list="institutions" {...filters}>
          <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-56" />
        </FilterForm>
        {rows.length > 0 ? <InstitutionTable rows={rows} /> : <NoMatch />}
        <Paging list="institutions" total={total} pageNum={pageNum} />
      </ListSection>
      {opened && <InstitutionDialog {...opened} closeTo={address(NO_DIALOG)} />}
    </SectionPage>
  );
}
