import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { type Option, Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { Assignment } from "#contract/endpoints/teaching.ts";
import { rosterWords } from "#contract/values/learning.ts";
import { ROLES, roleNames } from "#contract/values/people.ts";
import { messages } from "./messages.ts";

export function Assignments({ rows }: { rows: Assignment[] }): ReactElement {
  const say = useSay();
  return (
    <ListSection id="assignments" title={say(messages.assignments)}>
      {rows.length === 0 ? (
        <p className="text-slate-600">{say(messages.none)}</p>
      ) : (
        <Table
          caption={say(messages.assignmentsCaption)}
          rows={rows}
          columns={[
            {
              heading: say(messages.to),
              className: "min-w-44",
              cell: ({ institutionName: name, includesBeneath }) =>
                includesBeneath ? say(messages.andBeneath, { name }) : name,
            },
            {
              heading: say(messages.role),
              className: "whitespace-nowrap",
              cell: ({ role }) => say(role ? roleNames[role] : common.all),
            },
            { heading: say(rosterWords.dueOn), className: "whitespace-nowrap", cell: ({ dueOn }) => dueOn },
            { heading: say(messages.by), className: "min-w-32", cell: ({ assignerName }) => assignerName },
            {
              heading: say(common.actions),
              cell: ({ id, canWithdraw }) =>
                canWithdraw && (
                  <PostForm intent="unassign" id={`unassign-${id}`} hidden={{ id }}>
                    <button type="submit" className="link whitespace-nowrap">
                      {say(messages.unassign)}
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

type DialogProps = { id: string; institutions: Option[]; closeTo: string };

export function AssignDialog({ id, institutions, closeTo }: DialogProps): ReactElement {
  const say = useSay();
  const roles = useOptions()(ROLES, roleNames);
  return (
    <Dialog title={say(messages.assign)} closeTo={closeTo}>
      <PostForm intent="assign" hidden={{ id }} className="space-y-4">
        <Select name="institutionId" label={say(rosterWords.institution)} options={institutions} autoFocus />
        <Checkbox name="includesBeneath" label={say(messages.includesBeneath)} defaultChecked />
        <Select name="role" label={say(messages.role)} options={[{ value: "", label: say(common.all) }, ...roles]} />
        <TextField type="date" name="dueOn" label={say(rosterWords.dueOn)} hint={say(messages.dueHint)} />
        <DialogActions action={say(messages.assign)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
