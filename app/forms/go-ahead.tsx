import { type ReactElement, useContext } from "react";
import { Checkbox } from "./choices.tsx";
import { FormContext } from "./form-state.ts";

/** Shows once the service has queried a post on the field `goAhead`, so that the user can say that they mean it. */
export function GoAhead({ label }: { label: string }): ReactElement | null {
  const { values, errors } = useContext(FormContext);
  return errors.goAhead || values?.goAhead ? <Checkbox name="goAhead" label={label} /> : null;
}
