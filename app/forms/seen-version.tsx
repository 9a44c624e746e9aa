import { type ReactElement, useContext, useState } from "react";
import { useShell } from "#app/components/shell.ts";
import { Checkbox } from "./choices.tsx";
import { FormContext } from "./form-state.ts";

type Props = { version: number; overwrite: string };

/**
 * Sends the version that the form was opened on, even if the page has been fetched again since. When someone else
 * has saved first, it offers to go ahead anyway, in the words of `overwrite`.
 */
export function SeenVersion(props: Props): ReactElement {
  // A new flash means that this user's own post went through, and so the version that came with it is theirs.
  return <FixedVersion key={useShell().flash?.id} {...props} />;
}

function FixedVersion({ version, overwrite }: Props): ReactElement {
  const { values, errors } = useContext(FormContext);
  const [seen] = useState(() => String(values?.version ?? version));
  return (
    <>
      {errors.overwrite && <Checkbox name="overwrite" label={overwrite} className="mb-3" />}
      <input type="hidden" hidden name="version" value={seen} />
    </>
  );
}
