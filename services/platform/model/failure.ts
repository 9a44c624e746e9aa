import { type NoticeKey, Refusal } from "#contract/notices.ts";

type KindOf<Key> = Key extends `model.${infer Kind}` ? Kind : never;
export type FailureKind = KindOf<NoticeKey>;

/** It never has a `cause`: the errors of fetch and of JSON.parse quote headers and bodies, and so keys and documents. */
export class ModelFailure extends Refusal {
  readonly kind: FailureKind;

  constructor(kind: FailureKind) {
    super({ key: `model.${kind}`, params: {} });
    this.name = "ModelFailure";
    this.kind = kind;
  }
}

export function kindOfStatus(status: number): FailureKind {
  if (status === 429) return "busy";
  if (status >= 500) return "broken";
  if (status >= 401 && status <= 403) return "denied";
  // A redirect is not followed: it would take the document to a host that its user was not told of.
  return status === 404 || status === 405 || status < 400 ? "unknown" : "rejected";
}

/** One status can mean several things, which only the codes and phrases of the error's body tell apart. */
const KNOWN_ERRORS: readonly [RegExp, FailureKind][] = [
  [/Arrearage|insufficient_quota/, "denied"],
  [/data_?inspection_?failed|content_filter/i, "filtered"],
  [/exceed_context_size|context_length_exceeded|context (?:size|length)|Range of input length/, "tooLong"],
];

export function kindOfError(body: string): FailureKind | undefined {
  return KNOWN_ERRORS.find(([pattern]) => pattern.test(body))?.[1];
}
