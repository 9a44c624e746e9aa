export const MAX_COLUMN_PAGES = 300;
export const MAX_COLUMN_NOTICES = 5000;

/** A page with all its files. Saved as one file they take a third more, which must stay within a document's limit. */
export const MAX_NOTICE_MEGABYTES = 35;
export const MAX_NOTICE_FILES = 30;

export const LONGEST_ADDRESS = 1000;

/** A picture or a frame `isShown` in the page. A further page of a long text is neither that nor an attachment. */
export type LinkedFile = { address: string; name: string; isAttachment?: boolean; isShown?: boolean };

/** What a server gave to tell later whether a file has changed. */
export type Validators = { etag?: string; lastModified?: string };

/** What is kept to tell whether a notice has changed. A file that could not be fetched has no validators. */
export type Trace = { fingerprint: string; page: Validators; files: (LinkedFile & { validators?: Validators })[] };

/** The address that someone typed or pasted, with or without its scheme. One with a password in it is not taken. */
export function parseWebAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^(https?)：/i, "$1:");
  const whole = /^[a-z]+:(?!\d)/i.test(text) ? text : `http://${text}`;
  if (/\s/.test(text) || !URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  url.hash = "";
  const isPlain = /^https?:$/.test(url.protocol) && !url.username && !url.password;
  const hasHost = whole === text || url.hostname.includes(".");
  return isPlain && hasHost && url.href.length <= LONGEST_ADDRESS ? url.href : undefined;
}
