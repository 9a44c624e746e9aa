import type { ReactElement, ReactNode } from "react";
import { PostForm } from "#app/forms/post-form.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";

type Props = {
  title: string;
  intent: string;
  hidden?: Record<string, string>;
  action: string;
  closeTo: string;
  children: ReactNode;
};

/** Asks before something that cannot be undone. `children` says what will be lost. */
export function ConfirmDialog({ title, intent, hidden, action, closeTo, children }: Props): ReactElement {
  return (
    <Dialog title={title} closeTo={closeTo}>
      <PostForm intent={intent} hidden={hidden} className="space-y-3">
        {children}
        <DialogActions action={action} closeTo={closeTo} isFinal />
      </PostForm>
    </Dialog>
  );
}
