export { type Actor, audit } from "./record.ts";
