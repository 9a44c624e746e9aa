export { type Check, checkEfficiency } from "./check.ts";
export { EFFICIENCY_RULES } from "./rules/index.ts";
