import type { ReactElement } from "react";
import { useT } from "#app/components/words.ts";
import { TextField } from "#app/forms/field.tsx";
import { signInMessages as messages } from "./messages.ts";

export function CurrentPasswordField({ name }: { name: string }): ReactElement {
  const t = useT();
  return <TextField name={name} label={t(messages.currentPassword)} type="password" autoComplete="current-password" />;
}

export function NewPasswordFields(): ReactElement {
  const t = useT();
  const secret = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <TextField name="newPwd" label={t(messages.newPassword)} hint={t(messages.passwordRules)} {...secret} />
      <TextField name="repeatPwd" label={t(messages.repeatPassword)} {...secret} />
    </>
  );
}
