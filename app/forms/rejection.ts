/** The hidden fields that `PostForm` adds to every form. */
export const FORM_FIELDS = { token: "_token", intent: "_intent", form: "_form" } as const;

/** A field whose name ends in [] is a list, and is known here without the brackets. */
export type FormValues = Readonly<Record<string, string | string[]>>;

/** A post that was not carried out, with what the user typed, so that the form can show it again. */
export type Rejection = {
  form: string;
  values: FormValues;
  /** By field name. The form's error summary lists these. */
  errors: Readonly<Record<string, string>>;
  /** What went wrong, if it was not in any one field. A notification shows it. */
  message: string | null;
  /** The page's own data must be fetched again before the form can succeed. */
  isPageStale: boolean;
};

export type Rejected = { rejection: Rejection };

function isRejected(data: unknown): data is Rejected {
  return typeof data === "object" && data !== null && "rejection" in data;
}

export function rejectionIn(actionData: unknown): Rejection | undefined {
  return isRejected(actionData) ? actionData.rejection : undefined;
}
