export { citationTermsOf } from "./citation.ts";
export { bestMatch, excerpt, highlight } from "./highlight.ts";
export { searchTextOf } from "./normalise.ts";
export { bigramsOf, holds, termsHeld, termsOf } from "./terms.ts";
