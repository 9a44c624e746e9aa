import type { ReactElement } from "react";
import { useSay } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { signInMessages as messages } from "./messages.ts";

export function CurrentPasswordField({ name }: { name: string }): ReactElement {
  const say = useSay();
  return (
    <TextField name={name} label={say(messages.currentPassword)} type="password" autoComplete="current-password" />
  );
}

export function NewPasswordFields(): ReactElement {
  const say = useSay();
  const secret = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <TextField name="newPwd" label={say(messages.newPassword)} hint={say(messages.passwordRules)} {...secret} />
      <TextField name="repeatPwd" label={say(messages.repeatPassword)} {...secret} />
    </>
  );
}
