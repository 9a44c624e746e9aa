import { phrase } from "../concepts/concept.ts";
import { LOCAL } from "../concepts/locality.ts";
import type { Rewrite } from "./rule.ts";

/** Takes the place out of 须在本市注册 or 对在本市注册并纳税的, where the words around leave a whole sentence. */
export const REGISTERED_ANYWHERE: Rewrite = [
  phrase(
    "(?<=^|[对为须应，])在",
    LOCAL,
    "(?:依法)?(?:登记注册|注册登记|注册|登记)(?:[、并且和](?:依法)?(?:纳税|纳统))*(?=[的，；。])",
  ),
  "依法登记注册",
];
