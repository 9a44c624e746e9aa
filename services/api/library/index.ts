export { listSavedCases } from "./case-lists.ts";
