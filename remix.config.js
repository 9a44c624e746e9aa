/** @type {import("@remix-run/dev").VitePluginConfig} */
export default {
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_routeConfig: true,
    v3_throwAbortReason: true,
    // Single fetch gives a blank page in Firefox 78 and 91, and lazy discovery costs a round trip on slow lines.
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
  },
};
