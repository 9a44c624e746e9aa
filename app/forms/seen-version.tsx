import { type ReactElement, useContext, useState } from "react";
import { useShell } from "#app/components/shell.ts";
import { common, useT } from "#app/components/words.ts";
import { Checkbox } from "./choices.tsx";
import { FormContext } from "./form-state.ts";

type Props = { version: number };

/**
 * Sends the version that the form was opened on, even if the page has been fetched again since. When someone else
 * has saved first, it offers to go ahead anyway.
 */
export function SeenVersion(props: Props): ReactElement {
  // A new flash means that this user's own post went through, and so the version that came with it is theirs.
  return <FixedVersion key={useShell().flash?.id} {...props} />;
}

function FixedVersion({ version }: Props): ReactElement {
  const t = useT();
  const { values, errors } = useContext(FormContext);
  const [seen] = useState(() => String(values?.version ?? version));
  return (
    <>
      {errors.overwrite && <Checkbox name="overwrite" label={t(common.overwrite)} className="mb-3" />}
      <input type="hidden" hidden name="version" value={seen} />
    </>
  );
}
