import { expect, it } from "vitest";
import { z } from "zod";
import { BASE_PATHS } from "#contract/common/wire.ts";
import { allEndpoints, api } from "#contract/index.ts";
import { AREAS } from "#server/areas.ts";
import { useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct();
const nameOf = ({ method, base, path }) => `${method} ${BASE_PATHS[base]}${path}`;
const privateEndpoints = allEndpoints().filter(({ access }) => access !== "public");

// Access is checked before the body is read, so one that is not JSON shows the check and can change nothing.
async function knock({ method, base, path }, headers, body = "not JSON") {
  const response = await fetch(product.url + BASE_PATHS[base] + path, {
    method,
    headers,
    body: method === "POST" ? body : undefined,
  });
  const isJson = response.headers.get("content-type").includes("json");
  return { http: response.status, ...(isJson ? await response.json() : await response.body.cancel()) };
}

it("has exactly one handler for every endpoint", () => {
  const bound = AREAS.flatMap(({ handlers }) => handlers.map(({ endpoint }) => nameOf(endpoint)));
  expect(bound.toSorted()).toEqual([...new Set(allEndpoints().map(nameOf))].toSorted());
  expect(bound).toHaveLength(allEndpoints().length);
});

it("answers only with what JSON can carry, so that a caller in this process gets what one over HTTP does", () => {
  const kinds = new Set();
  for (const { output } of allEndpoints())
    z.toJSONSchema(output, { unrepresentable: "any", override: ({ zodSchema }) => kinds.add(zodSchema.def.type) });
  expect(kinds).toContain("string");
  expect(
    ["any", "unknown", "date", "bigint", "map", "set", "nan", "transform"].filter((kind) => kinds.has(kind)),
  ).toEqual([]);
});

it("keeps a path with skipValidation public", () => {
  expect(privateEndpoints.map(nameOf).filter((name) => name.includes("skipValidation"))).toEqual([]);
});

it("refuses every private endpoint without a real token, whatever the identity headers claim", async () => {
  const { id, userName, institutionId } = product.admin;
  const forged = { userId: id, userName, organId: institutionId, appCode: "fair_review", type: "2" };
  for (const endpoint of privateEndpoints) {
    for (const headers of [{}, forged, { ...forged, token: "made-up" }, { ...forged, token: id }]) {
      expect(await knock(endpoint, headers), nameOf(endpoint)).toMatchObject({ http: 401, status: 501, data: null });
    }
  }
});

it("takes the caller from the token, not from the headers beside it", async () => {
  const drafter = await product.user(await product.institution(), { displayName: "起草人" });
  const headers = {
    token: drafter.token,
    userId: product.admin.id,
    userName: "admin",
    organId: product.admin.institutionId,
  };
  expect((await knock(api.profile.roleInfo, headers)).data.userExt).toMatchObject({
    displayName: "起草人",
    roles: ["drafter"],
  });
  expect((await knock(api.site.listThemes, headers)).msgKey).toBe("access.denied");
});

// Written out from docs/administration.md, so that it is not the contract being compared with itself.
const EVERYONE = ["/exam", "/increment", "/search", "/chat", "/aiChat"];
const MENUS = {
  trial: EVERYONE,
  drafter: [...EVERYONE, "/todo", "/submissions", "/workOrder", "/dataReport"],
  expert: [...EVERYONE, "/todo", "/workOrder"],
  reviewer: [
    ...EVERYONE,
    "/todo",
    "/home",
    "/submissions",
    "/workOrder",
    "/stock",
    "/reports",
    "/idxReports",
    "/dataReport",
    "/statistics",
    "/ruleLibrary",
    "/collecting",
  ],
  administrator: [
    ...EVERYONE,
    "/todo",
    "/home",
    "/submissions",
    "/workOrder",
    "/stock",
    "/reports",
    "/idxReports",
    "/dataReport",
    "/statistics",
    "/ruleLibrary",
    "/collecting",
    "/userManage",
  ],
};
const CLOSED_BELOW = {
  reviewer:
    /^gs-(return-task|statistics|rule)\/|^gs-index-report\/|^gs-index\/|^gs-task\/(save|update|removeById)|^gs-work-order\/(save$|saveComplaint|close)|issueLetter|^gs-submission\/conclude|^gs-task-report\/(?!skip)/,
  administrator:
    /^gs-index-report\/(publish|withdraw)|^gs-(roster|audit|api-key|org|dept|user)\/|^gs-invitation\/(page|save|withdraw)|^gs-feedback\/(page|reply)|updateSystemName|saveUserRegions/,
  root: /ExponentWeights|^gs-trial\/|^gsTheme\/(?!getTheme)|^gs-(region|news)\/|^code-public\/(save|remove)|saveDefaultCity|saveReceiver|^gs-statute\/(import|update|remove)/,
};

it.each(["trial", "drafter", "expert", "reviewer", "administrator", "root"])(
  "answers a %s at every endpoint as their rights say",
  async (who) => {
    const roles = who === "trial" ? [] : [who === "root" ? "administrator" : who];
    const home =
      who === "root"
        ? { id: product.admin.institutionId }
        : await product.institution(who === "trial" ? { parentId: null, isPersonal: true } : {});
    const user = await product.user(home, { roles });
    const menu = MENUS[roles[0] ?? "trial"];
    expect((await user.call(api.profile.menu, {})).map(({ menuUrl }) => menuUrl).toSorted()).toEqual(menu.toSorted());

    const ranks = Object.keys(CLOSED_BELOW);
    const closed = ranks.slice(ranks.indexOf(who) + 1).map((rank) => CLOSED_BELOW[rank]);
    for (const endpoint of privateEndpoints) {
      const { access } = endpoint;
      const hasRole =
        access === "signed-in" || (access === "root-administrator" ? who === "root" : access.includes(roles[0]));
      const isAllowed = hasRole && (!endpoint.menu || menu.includes(endpoint.menu));
      const { msgKey, http } = await knock(
        endpoint,
        { token: user.token },
        endpoint.kind === "upload" ? "" : undefined,
      );
      expect({ call: nameOf(endpoint), isDenied: msgKey === "access.denied", http }).toEqual({
        call: nameOf(endpoint),
        isDenied: !isAllowed,
        http: 200,
      });
      if (closed.some((pattern) => pattern.test(endpoint.path))) expect(msgKey, nameOf(endpoint)).toBe("access.denied");
    }
  },
);

const READ = ["gs-document/getReview", "gs-file/localUserUp/page", "gs-file/page"];
const SCOPES = {
  read: READ,
  review: [...READ, "gs-file/saveGsFiles", "gs-file/startReview", "sa-file-baseInfo/uploadFiles"],
};

it.each(Object.keys(SCOPES))("lets even the root's %s key make only the calls of its scope", async (scope) => {
  const { secret } = await product.admin.call(api.apiKeys.create, { name: scope, userName: "admin", scope });
  const open = [];
  for (const endpoint of privateEndpoints) {
    const { msgKey, http } = await knock(endpoint, { authorization: `Bearer ${secret}` });
    if (msgKey !== "key.outOfScope") open.push(endpoint.path);
    expect(http, nameOf(endpoint)).toBe({ "key.outOfScope": 403, "record.notFound": 404 }[msgKey] ?? 422);
  }
  expect(open.toSorted()).toEqual(SCOPES[scope].toSorted());
  expect(await knock(api.files.listOwn, { token: secret }, "{}")).toMatchObject({ http: 401 });
  const beside = { token: product.admin.token, authorization: "Bearer of-a-gateway" };
  expect(await knock(api.files.listOwn, beside)).toMatchObject({ http: 200, msgKey: "call.malformed" });
});

// Written out from docs/administration.md, by the names that the calls have in the contract.
const OWN_ACCOUNT =
  /^(signIn|profile|messages|posts)\.|^feedback\.(send|listOwn|screenshot)$|^site\.(saveU|u)serConfig|^files\.upload$|settledMessages|modelStatus/;
const POWER_OVER = {
  system:
    /^(institutions|regions|news|site)\.|^workingDays\.\w+Year|^invitations\.(list|send|withdraw)|^users\.(list|get|create|update|setQuota|remove|previewImport|import)$/,
  security:
    /^(trials|apiKeys)\.|^institutions\.(tree|listDepartments)|^users\.(list|get|update|setRegions|unlock|clearAuthenticator|linkOidc|disable|enable|handOver|resetPasswords)$/,
  audit: /^auditLog\.|^institutions\.tree/,
};
const namedEndpoints = Object.entries(api)
  .flatMap(([area, calls]) => Object.entries(calls).map(([name, endpoint]) => [`${area}.${name}`, endpoint]))
  .filter(([name, { access }]) => access !== "public" && name !== "signIn.signOut");

async function openTo({ token }) {
  const open = [];
  for (const [name, endpoint] of namedEndpoints) {
    const { msgKey, http } = await knock(endpoint, { token }, endpoint.kind === "upload" ? "" : undefined);
    if (msgKey !== "access.denied" && http === 200) open.push(name);
  }
  return open;
}

it.each(Object.keys(POWER_OVER))(
  "opens to the root's %s administrator their own part, and nothing else",
  async (power) => {
    withSettings(product, { SEPARATE_ADMINISTRATORS: true });
    const user = await product.user({ id: product.admin.institutionId }, { roles: [], power });
    expect(await openTo(user)).toEqual(
      namedEndpoints.map(([name]) => name).filter((name) => OWN_ACCOUNT.test(name) || POWER_OVER[power].test(name)),
    );
  },
);

it("takes all three parts, and only those, from an institution administrator once they are separated", async () => {
  withSettings(product, { SEPARATE_ADMINISTRATORS: true });
  const isTaken = (name) =>
    Object.values(POWER_OVER).some((pattern) => pattern.test(name)) &&
    !OWN_ACCOUNT.test(name) &&
    !/listDepartments/.test(name);
  expect(await openTo(product.admin)).toEqual(namedEndpoints.map(([name]) => name).filter((name) => !isTaken(name)));
});

it("closes a screen's endpoints to a user whose menu has had it taken away", async () => {
  const user = await product.user(await product.institution(), { roles: ["reviewer"], hiddenMenus: ["/stock"] });
  const gated = privateEndpoints.filter(({ menu }) => menu === "/stock");
  expect(gated.length).toBeGreaterThan(0);
  for (const endpoint of gated) expect((await knock(endpoint, { token: user.token })).msgKey).toBe("access.denied");
});

it("answers an unknown call with 404, and bad input with its cause in the caller's language", async () => {
  const { token } = product.admin;
  expect(await knock({ method: "GET", base: "business", path: "no/such" }, {})).toMatchObject({
    http: 404,
    msgKey: "call.unknown",
  });
  expect(await knock(api.files.listOwn, { token })).toMatchObject({ code: 1, msg: "请求内容不是有效的 JSON。" });
  expect(await knock(api.files.listOwn, { token, "accept-language": "en" }, '{"from":"yesterday"}')).toMatchObject({
    code: 1,
    msg: "Please enter a real date, such as 2026-03-09",
    fields: { from: { key: "form.badDay" } },
  });
  expect(await knock(api.profile.menu, { token })).toMatchObject({ status: 200, data: expect.any(Array) });
});
