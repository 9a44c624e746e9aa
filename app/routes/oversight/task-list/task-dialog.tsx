import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import { CATEGORIES, categoryNames } from "#contract/common/findings.ts";
import type { TaskRecord } from "#contract/oversight/tasks/endpoints.ts";
import { DOCUMENT_TYPES, documentTypeNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";

/** Creates a task, or edits the one that it is given. */
export function TaskDialog({
  title,
  closeTo,
  task,
}: {
  title: string;
  closeTo: string;
  task?: TaskRecord;
}): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  const intent = task ? "edit" : "create";
  return (
    <Dialog title={title} closeTo={closeTo} isWide>
      <PostForm intent={intent} hidden={task && { id: task.id }} className="space-y-4">
        {task && <SeenVersion version={task.version} />}
        <TextField name="name" label={t(messages.name)} defaultValue={task?.name} autoFocus />
        <TextArea name="note" label={t(messages.note)} defaultValue={task?.note} rows={2} isOptional />
        <fieldset className="space-y-3 rounded border border-slate-200 px-4 pb-4">
          <legend className="px-1 font-bold">{t(messages.scope)}</legend>
          <p className="text-sm text-slate-600">{t(messages.scopeHint)}</p>
          <RegionField
            name="regions"
            label={t(messages.regions)}
            defaultValue={task?.regions.join("\n")}
            allowsOwnLevel
            isMultiple
          />
          <div className="grid grid-cols-2 gap-x-4">
            <TextField
              name="periodFrom"
              type="date"
              label={t(messages.periodFrom)}
              defaultValue={task?.periodFrom ?? ""}
            />
            <TextField name="periodTo" type="date" label={t(messages.periodTo)} defaultValue={task?.periodTo ?? ""} />
          </div>
          <Choices
            name="documentTypes"
            label={t(messages.documentTypes)}
            options={optionsOf(DOCUMENT_TYPES, documentTypeNames)}
            defaultValue={task?.documentTypes.map(String)}
            isMultiple
          />
        </fieldset>
        <Choices
          name="categories"
          label={t(messages.categories)}
          hint={t(messages.categoriesHint)}
          options={optionsOf(CATEGORIES, categoryNames)}
          defaultValue={task?.categories ?? CATEGORIES}
          isMultiple
        />
        <TextArea
          name="watchWords"
          label={t(messages.watchWords)}
          hint={t(messages.watchWordsHint)}
          defaultValue={task?.watchWords.join("、")}
          rows={2}
          isOptional
        />
        <DialogActions action={t(task ? common.save : messages.create)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
