/** The names and constants that the portal and the services agree on beneath any one endpoint. */

/** We serve the manage base with the business one, but a portal can be pointed elsewhere for it. */
export const BASE_PATHS = { business: "/api/business/", identity: "/api/identity/", manage: "/api/business/" } as const;
export type Base = keyof typeof BASE_PATHS;

export const APP_CODE = "fair_review";
export const APP_ID = "fair-review-web";
/** An installation is one tenant. */
export const TENANT_ID = "1";

/** The status of a login that is no longer valid. */
export const LOGIN_INVALID = 501;

/** What the portal tells the services about the browser that it acts for. */
export const CLIENT_HEADERS = {
  address: "x-forwarded-for",
  host: "x-forwarded-host",
  language: "accept-language",
  requestId: "x-request-id",
  /** Names one post of a form, for the endpoints that act `once`. */
  postKey: "idempotency-key",
  /** Proves to services in another process that the address above may be believed. */
  portalKey: "x-portal-key",
} as const;

export const SOCKET_PATH = `${BASE_PATHS.business}websocket/gsm/`;

export const DEFAULT_PAGE_SIZE = 20;
