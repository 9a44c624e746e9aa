import { type ReactElement, useContext, useState } from "react";
import { Checkbox } from "./choices.tsx";
import { FormContext } from "./form-state.ts";

/**
 * Sends the version that the form was opened on, even if the page has been fetched again since. When someone else
 * has saved first, it offers to go ahead anyway, in the words of `overwrite`.
 */
export function SeenVersion({ version, overwrite }: { version: number; overwrite: string }): ReactElement {
  const { values, errors } = useContext(FormContext);
  const [seen] = useState(() => String(values?.version ?? version));
  return (
    <>
      {errors.overwrite && <Checkbox name="overwrite" label={overwrite} />}
      <input type="hidden" hidden name="version" value={seen} />
    </>
  );
}
