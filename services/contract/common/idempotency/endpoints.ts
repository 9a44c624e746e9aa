import { z } from "zod";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { done } from "#contract/fields.ts";

const digest = z.string().regex(/^[\w-]{43}$/);

/** `page` stands for the page that a form was sent from, and `content` for what it held. Neither can be guessed. */
const post = z.object({ page: digest, content: digest });
export type Post = z.output<typeof post>;

const earlierPost = z.discriminatedUnion("state", [
  z.object({ state: z.literal("none") }),
  z.object({ state: z.literal("answered"), response: z.string() }),
  /** The post was carried out, but so long ago that its response has been erased. */
  z.object({ state: z.literal("expired") }),
]);
export type EarlierPost = z.output<typeof earlierPost>;

// A post may be the one that signs its user in or out, so most of these need no login.
const ofPost = { ...signedInJson, access: "public", input: post, output: done } as const;

/** The portal keeps each form's response here, encrypted, so that any of its processes can answer a repeat with it. */
export const postEndpoints = endpoints({
  /** Waits for an earlier post with the same content to end. If there is none, it records that this one has begun. */
  begin: { ...ofPost, path: "gs-form-post/begin", output: earlierPost },
  /** The same as `begin`, but it records nothing. */
  find: { ...ofPost, path: "gs-form-post/find", output: earlierPost },
  keepRedirect: {
    ...ofPost,
    path: "gs-form-post/saveRedirect",
    input: post.extend({ response: z.string().max(8000) }),
  },
  keepPage: {
    ...ofOwnAccount,
    path: "gs-form-post/savePage",
    input: post.extend({ response: z.string().max(500_000) }),
    output: done,
  },
  /** For a post that was rejected, and may be tried again. */
  abandon: { ...ofPost, path: "gs-form-post/abandon" },
});
