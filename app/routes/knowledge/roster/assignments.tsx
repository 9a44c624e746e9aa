import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select, TextField } from "#app/forms/field.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { ROLES, roleNames } from "#contract/common/people.ts";
import type { Assignment } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { rosterWords } from "#contract/knowledge/learning/values.ts";
import { messages } from "./messages.ts";

export function Assignments({ rows }: { rows: Assignment[] }): ReactElement {
  const t = useT();
  return (
    <ListSection id="assignments" title={t(messages.assignments)}>
      {rows.length === 0 ? (
        <p className="text-slate-600">{t(messages.none)}</p>
      ) : (
        <Table
          caption={t(messages.assignmentsCaption)}
          rows={rows}
          columns={[
            {
              heading: t(messages.to),
              className: "min-w-44",
              cell: ({ institutionName: name, includesBeneath }) =>
                includesBeneath ? t(messages.andBeneath, { name }) : name,
            },
            {
              heading: t(messages.role),
              className: "whitespace-nowrap",
              cell: ({ role }) => t(role ? roleNames[role] : common.all),
            },
            { heading: t(rosterWords.dueOn), className: "whitespace-nowrap", cell: ({ dueOn }) => dueOn },
            { heading: t(messages.by), className: "min-w-32", cell: ({ assignerName }) => assignerName },
            {
              heading: t(common.actions),
              cell: ({ id, canWithdraw }) =>
                canWithdraw && (
                  <PostForm intent="unassign" id={`unassign-${id}`} hidden={{ id }}>
                    <button type="submit" className="link whitespace-nowrap">
                      {t(messages.unassign)}
                    </button>
                  </PostForm>
                ),
            },
          ]}
        />
      )}
    </ListSection>
  );
}

type DialogProps = { id: string; institutions: InstitutionChoices; closeTo: string };

export function AssignDialog({ id, institutions, closeTo }: DialogProps): ReactElement {
  const t = useT();
  const roles = useOptions()(ROLES, roleNames);
  return (
    <Dialog title={t(messages.assign)} closeTo={closeTo}>
      <PostForm intent="assign" hidden={{ id }} className="space-y-4">
        <InstitutionField name="institutionId" label={t(rosterWords.institution)} choices={institutions} autoFocus />
        <Checkbox name="includesBeneath" label={t(messages.includesBeneath)} defaultChecked />
        <Select name="role" label={t(messages.role)} options={[{ value: "", label: t(common.all) }, ...roles]} />
        <TextField type="date" name="dueOn" label={t(rosterWords.dueOn)} hint={t(messages.dueHint)} />
        <DialogActions action={t(messages.assign)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
