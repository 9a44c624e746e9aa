/** The hidden fields that `PostForm` adds to every form. */
export const FORM_FIELDS = { token: "_token", intent: "_intent", form: "_form" } as const;

/** Names a file that the browser held back as too large, so that the post's outcome lists it as refused. */
export const OVERSIZE_FIELD = "_oversize";

/** A field whose name ends in [] is a list, and is known here without the brackets. */
export type FormValues = Readonly<Record<string, string | string[]>>;

/** A post that was not carried out, with what the user typed, so that the form can show it again. */
export type Rejection = {
  form: string;
  values: FormValues;
  /** The files that came with it. No page can choose them again for its user. */
  files: { field: string; name: string }[];
  /** By field name. The form's error summary lists these. */
  errors: Readonly<Record<string, string>>;
  /** What went wrong, if it was not in any one field. A notification shows it. */
  message: string | null;
  /** The page's own data must be fetched again before the form can succeed. */
  isPageStale: boolean;
  /** The login has ended, and the form can be sent again after signing in. */
  isSignedOut?: true;
};

export type Rejected = { rejection: Rejection };

/** What is thrown for a post whose login has ended, with all that it takes to make the form again. */
export type Unsent = Rejected & { formFields: Record<string, string> };
export const UNSENT_STATUS = 401;

/** A rejection of this post that gives no reason yet. */
export function rejectionOf(posted: FormValues, sent: Rejection["files"] = []): Rejection {
  // A password is never sent back to the browser.
  const values = Object.fromEntries(Object.entries(posted).filter(([name]) => !/password|pwd|^_/i.test(name)));
  const files = sent.flatMap(({ field, name }) => (field === OVERSIZE_FIELD ? [] : { field, name }));
  return { form: String(posted[FORM_FIELDS.form] ?? ""), values, files, errors: {}, message: null, isPageStale: false };
}

export function isUnsent(data: unknown): data is Unsent {
  return isRejected(data) && "formFields" in data;
}

function isRejected(data: unknown): data is Rejected {
  return typeof data === "object" && data !== null && "rejection" in data;
}

export function rejectionIn(actionData: unknown): Rejection | undefined {
  return isRejected(actionData) ? actionData.rejection : undefined;
}
