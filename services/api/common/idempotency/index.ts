/** What is sent twice acts once: a single call by its `Idempotency-Key`, and a whole form by its content. */
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handlePublic } from "#platform/http/binding.ts";
import { forgetOldAnswers } from "./calls.ts";
import { abandonPost, beginPost, findPost, forgetOldPosts, keepResponse } from "./posts.ts";

export { answerOnce } from "./calls.ts";

const { posts } = api;

export const idempotencyArea: Area = {
  handlers: [
    handlePublic(posts.begin, (post, { db }) => beginPost(db, post)),
    handlePublic(posts.find, (post, { db }) => findPost(db, post)),
    handlePublic(posts.keepRedirect, ({ response, ...post }, { db }) => keepResponse(db, post, response, false)),
    handle(posts.keepPage, ({ response, ...post }, { db }) => keepResponse(db, post, response, true)),
    handlePublic(posts.abandon, (post, { db }) => abandonPost(db, post)),
  ],
  scheduledJobs: [
    { name: "forget old answers", run: forgetOldAnswers },
    { name: "forget old posts", run: forgetOldPosts },
  ],
};
