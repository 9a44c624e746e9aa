import { expect, it } from "vitest";
import { clientAddress } from "#contract/proxies.ts";
import { parseSettings } from "#contract/settings.ts";

it.each([
  ["no proxy is trusted", "", "192.0.2.1", "198.51.100.7", "192.0.2.1"],
  ["a stranger claims an address", "192.0.2.9", "192.0.2.1", "198.51.100.7", "192.0.2.1"],
  ["our proxy names the client", "192.0.2.1", "192.0.2.1", "198.51.100.7", "198.51.100.7"],
  ["the client sent a claim through it", "192.0.2.1", "192.0.2.1", "203.0.113.5, 198.51.100.7", "198.51.100.7"],
  ["two proxies stand in a range", "192.0.2.0/24", "192.0.2.1", "198.51.100.7, 192.0.2.2", "198.51.100.7"],
  ["the socket is dual-stack", "::1 192.0.2.1", "::ffff:192.0.2.1", "2001:db8::7", "2001:db8::7"],
  ["the proxy itself asks", "192.0.2.1", "192.0.2.1", undefined, "192.0.2.1"],
  ["the proxy sends nonsense", "192.0.2.1", "192.0.2.1", "<b>", "unknown"],
  ["the host does not tell who connected", "192.0.2.1", undefined, "203.0.113.5, 198.51.100.7", "198.51.100.7"],
  ["nor is any proxy trusted", "", undefined, "198.51.100.7", "unknown"],
])("finds the client when %s", (_, TRUSTED_PROXIES, peer, forwarded, client) => {
  const headers = new Headers(forwarded && { "x-forwarded-for": forwarded });
  expect(clientAddress(peer, headers, parseSettings({ TRUSTED_PROXIES }).TRUSTED_PROXIES)).toBe(client);
});

it.each(["nginx", "192.0.2.0/33", "192.0.2.1/"])("refuses %s as a proxy", (TRUSTED_PROXIES) => {
  expect(() => parseSettings({ TRUSTED_PROXIES })).toThrow("TRUSTED_PROXIES: Expected addresses or ranges");
});
