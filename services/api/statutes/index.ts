export { citeStandards } from "./citations.ts";
