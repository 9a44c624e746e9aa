export { ABOUT_ID, ABOUT_NAME } from "./about.ts";
export { audit } from "./record.ts";
