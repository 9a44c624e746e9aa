export { accountHandlers } from "./handlers.ts";
export { createInstitution, getInstitution } from "./institutions.ts";
export { createFirstAdministrator, FIRST_USER_NAME, resetPasswordOf } from "./operator.ts";
export { identify } from "./sessions.ts";
export { createUser, getUser } from "./users.ts";
