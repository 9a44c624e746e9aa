import type { ReactElement } from "react";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { TaskRecord } from "#contract/endpoints/tasks.ts";
import { DOCUMENT_TYPES, documentTypeNames } from "#contract/values/particulars.ts";
import { CATEGORIES, categoryNames } from "#contract/values/review.ts";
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
  const say = useSay();
  const optionsOf = useOptions();
  const intent = task ? "edit" : "create";
  return (
    <Dialog title={title} closeTo={closeTo} isWide>
      <PostForm intent={intent} hidden={task && { id: task.id }} className="space-y-4">
        {task && <SeenVersion version={task.version} />}
        <TextField name="name" label={say(messages.name)} defaultValue={task?.name} autoFocus />
        <TextArea name="note" label={say(messages.note)} defaultValue={task?.note} rows={2} isOptional />
        <fieldset className="space-y-3 rounded border border-slate-200 px-4 pb-4">
          <legend className="px-1 font-bold">{say(messages.scope)}</legend>
          <p className="text-sm text-slate-600">{say(messages.scopeHint)}</p>
          <RegionField
            name="regions"
            label={say(messages.regions)}
            defaultValue={task?.regions.join("\n")}
            allowsOwnLevel
            isMultiple
          />
          <div className="grid grid-cols-2 gap-x-4">
            <TextField
              name="periodFrom"
              type="date"
              label={say(messages.periodFrom)}
              defaultValue={task?.periodFrom ?? ""}
            />
            <TextField name="periodTo" type="date" label={say(messages.periodTo)} defaultValue={task?.periodTo ?? ""} />
          </div>
          <Choices
            name="documentTypes"
            label={say(messages.documentTypes)}
            options={optionsOf(DOCUMENT_TYPES, documentTypeNames)}
            defaultValue={task?.documentTypes.map(String)}
            isMultiple
          />
        </fieldset>
        <Choices
          name="categories"
          label={say(messages.categories)}
          hint={say(messages.categoriesHint)}
          options={optionsOf(CATEGORIES, categoryNames)}
          defaultValue={task?.categories ?? CATEGORIES}
          isMultiple
        />
        <TextArea
          name="watchWords"
          label={say(messages.watchWords)}
          hint={say(messages.watchWordsHint)}
          defaultValue={task?.watchWords.join("、")}
          rows={2}
          isOptional
        />
        <DialogActions action={say(task ? common.save : messages.create)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}
