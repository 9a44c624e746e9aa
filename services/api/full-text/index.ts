export { searchTextOf } from "./normalise.ts";
