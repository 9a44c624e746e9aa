// The portal over plain HTTP: what guards every route, whatever its page shows.
import { createRequestHandler } from "@remix-run/node";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { api } from "#contract/index.ts";
import { packagePath } from "#platform/package-files.ts";
import { sessions, users } from "#schema/identity/accounts.ts";
import { overBudget, weigh } from "../../scripts/walk/budget.ts";
import { trialUser } from "../support/administration.ts";
import { policyText, reviewed, rewardsText } from "../support/documents.ts";
import { formClient } from "../support/form-client.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { withSettings } from "../support/settings.ts";

const product = useProduct({ withPortal: true });

const build = await import(packagePath("build/server/index.js"));
const { routes } = build;
const pathOf = (route) => (route ? [pathOf(routes[route.parentId]), route.path].filter(Boolean).join("/") : "");
const ROUTES = Object.values(routes)
  .filter((route) => !["root", "/*", "main"].includes(route.id))
  .map((route) => ({ ...route, address: `/${pathOf(route)}` }));

/** Every other route must turn a visitor away. */
const PUBLIC = [
  "/",
  "/start",
  "/portal",
  "/portal/news",
  "/portal/chat",
  "/portal/complaint",
  "/portal/chatEvents",
  "/login",
  "/logout",
  "/preferences",
  "/scripts",
  "/404",
  "/health",
  "/ready",
  "/regions",
  "/inbox",
  "/reading",
  "/feedback",
  "/contact",
  "/help",
  "/indexReports",
  "/fairnessIndex",
  "/map",
  "/pdf",
  "/download/publishedReport",
  "/scanState",
  "/download/signed",
];

async function signedIn(fields = {}, institution = undefined) {
  const user = await product.user(institution ?? (await product.institution()), { password: PASSWORD, ...fields });
  const client = formClient(product.url);
  await client.signIn(user.userName);
  return { user, ...client };
}

describe("a visitor", () => {
  it("is led from the root to the portal, and from nowhere to /404", async () => {
    const { get } = formClient(product.url);
    expect([(await get("/")).to, (await get("/login")).to, (await get("/no/such/page")).to]).toEqual([
      "/portal",
      "/portal?login=password",
      "/404",
    ]);
    expect((await get("/404")).status).toBe(404);
  });

  it("is turned away by every private loader and action, also when one is asked for alone", async () => {
    const { get, post } = formClient(product.url);
    for (const { id, address, module } of ROUTES.filter((route) => !PUBLIC.includes(route.address))) {
      const alone = `${address}?_data=${encodeURIComponent(id)}`;
      const answers = [
        module.loader && (await get(address)),
        module.loader && (await get(alone)),
        module.action && (await post(alone, {})),
      ];
      for (const { to, headers } of answers.filter(Boolean))
        expect(to ?? headers.get("x-remix-redirect"), id).toMatch(/^\/portal\?(login=password&)?next=/);
    }
  });

  it("keeps their destination on the way through the portal", async () => {
    const { get } = formClient(product.url);
    expect((await get((await get("/message")).to)).text).toContain('href="/portal?login=password&amp;next=%2Fmessage"');
  });

  it("gets a fresh nonce on each page, and no inline script without it", async () => {
    const { get } = formClient(product.url);
    const [page, again] = [await get("/portal"), await get("/portal")];
    const nonceOf = ({ headers }) =>
      /script-src 'self' 'nonce-([^']+)';/.exec(headers.get("content-security-policy"))[1];
    expect(nonceOf(page)).not.toBe(nonceOf(again));
    expect(page.text.match(/<script[^>]*>/g).filter((tag) => !tag.includes(`nonce="${nonceOf(page)}"`))).toEqual([]);
  });

  it("gets no script at all in low-bandwidth mode", async () => {
    const { get, post, token } = formClient(product.url);
    expect(
      (
        await post("/preferences", {
          _token: await token(),
          _intent: "preferences",
          lowBandwidth: "on",
          next: "//other.test",
        })
      ).to,
    ).toBe("/start");
    expect((await get("/portal")).text).not.toMatch(/<script|modulepreload/);
  });

  it.each([
    ["Mozilla/5.0 (Windows NT 6.1; Trident/7.0; rv:11.0) like Gecko", false],
    ["Mozilla/5.0 (Windows NT 6.1) AppleWebKit/537.36 Chrome/80.0.3987.87 Safari/537.36", false],
    ["Mozilla/5.0 (Windows NT 6.1) AppleWebKit/537.36 Chrome/81.0.4044.92 Safari/537.36", true],
    ["Mozilla/5.0 (X11; Linux mips64; rv:68.0) Gecko/20100101 Firefox/68.0", false],
    ["Mozilla/5.0 (X11; Linux aarch64; rv:78.0) Gecko/20100101 Firefox/78.0", true],
    ["Mozilla/5.0 (Linux; Android 12) AppleWebKit/537.36 Version/4.0 Chrome/107.0.0.0 Mobile Safari/537.36", true],
  ])("as %s gets scripts: %s", async (agent, getsScripts) => {
    const { text } = await formClient(product.url, { "user-agent": agent }).get("/404");
    expect(/<script|modulepreload/.test(text)).toBe(getsScripts);
  });

  it("that posts a decision itself gets a light page next, however heavy the clauses", async () => {
    const user = await product.user(await product.institution(), { password: PASSWORD });
    let seed = 1;
    const character = () => {
      seed = (seed * 48271) % 2147483647;
      return String.fromCharCode(0x4e00 + (seed % 20_000));
    };
    const { id, findings } = await reviewed(
      user,
      rewardsText(45, () => `${Array.from({ length: 240 }, character).join("")}，`),
    );
    const { get, post, token, signIn } = formClient(product.url, { accept: "text/html" });
    await signIn(user.userName);
    const form = { _token: await token(), _intent: "decide", findingId: findings[30].id, decision: "confirmed" };
    const address = (await post(`/detail?id=${id}&view=text`, form)).to;
    const { text } = await get(address);
    expect(text).toContain(`id="finding-${findings[30].id}"`);
    expect(text).not.toContain("<script");
    expect(overBudget(weigh({ address, html: text }))).toEqual([]);
  });
});

const SECTIONS = {
  "/todo": ["drafter", "expert", "reviewer", "administrator", "root"],
  "/home": ["reviewer", "administrator", "root"],
  "/stock": ["reviewer", "administrator", "root"],
  "/assignmentDetail": ["reviewer", "administrator", "root"],
  "/reports": ["reviewer", "administrator", "root"],
  "/reportDetail": ["reviewer", "administrator", "root"],
  "/idxReport": ["reviewer", "administrator", "root"],
  "/submissions": ["drafter", "reviewer", "administrator", "root"],
  "/workOrder/complaints": ["reviewer", "administrator", "root"],
  "/workOrder": ["drafter", "expert", "reviewer", "administrator", "root"],
  "/exam/manage": ["expert", "administrator", "root"],
  "/dataReport": ["drafter", "reviewer", "administrator", "root"],
  "/ledger": ["drafter", "reviewer", "administrator", "root"],
  "/subTaskList": ["drafter", "reviewer", "administrator", "root"],
  "/taskDetail": ["drafter", "reviewer", "administrator", "root"],
  "/statisticExcel": ["drafter", "reviewer", "administrator", "root"],
  "/statistics": ["reviewer", "administrator", "root"],
  "/statisticDetail": ["reviewer", "administrator", "root"],
  "/collecting": ["reviewer", "administrator", "root"],
  "/ruleLibrary": ["reviewer", "administrator", "root"],
  "/userManage/trials": ["root"],
  "/userManage": ["administrator", "root"],
  "/userDetail": ["administrator", "root"],
  "/feedbackInbox": ["administrator", "root"],
  "/setSystem/letters": ["administrator", "root"],
  "/setSystem/limits": ["administrator", "root"],
  "/setSystem/": ["root"],
};

it.each(["trial", "drafter", "expert", "reviewer", "administrator", "root"])(
  "a %s gets each screen or is kept from it, and never an error",
  async (who) => {
    const home =
      who === "root"
        ? { id: product.admin.institutionId }
        : await product.institution(who === "trial" ? { parentId: null, isPersonal: true } : {});
    const { get } = await signedIn({ roles: who === "trial" ? [] : [who === "root" ? "administrator" : who] }, home);
    for (const { address } of ROUTES.filter(({ parentId, module }) => parentId !== "root" && module.loader)) {
      const { status, to } = await get(address);
      const holders = Object.entries(SECTIONS).find(([section]) => address.startsWith(section))?.[1];
      const isKeptOut = status === 403 || (/^\/user/.test(address) && ["/home", "/increment"].includes(to));
      expect({ address, isKeptOut, isError: status >= 500 }).toEqual({
        address,
        isKeptOut: Boolean(holders && !holders.includes(who)),
        isError: false,
      });
    }
  },
);

describe("a post", () => {
  const paste = { _intent: "paste", _form: "paste", text: policyText(), noStateSecrets: "on" };

  it("is refused by every action without its token", async () => {
    const { post } = await signedIn({ roles: ["administrator"] }, { id: product.admin.institutionId });
    for (const { id, address } of ROUTES.filter(({ module }) => module.action)) {
      const { status, text } = await post(`${address}?id=${crypto.randomUUID()}&_data=${encodeURIComponent(id)}`, {
        _token: "made.up",
      });
      expect({ id, status, text }).toMatchObject({ id, status: 403, text: expect.stringContaining("out of date") });
    }
  });

  it("is refused with another browser's token, and keeps what was typed", async () => {
    const { user, post } = await signedIn();
    const { status, text } = await post("/increment?tab=paste", { ...paste, _token: await (await signedIn()).token() });
    expect(status).toBe(403);
    expect(text).toContain(`${policyText()}</textarea>`);
    expect((await user.call(api.files.listOwn, {})).total).toBe(0);
  });

  it("acts once when it is sent twice, and again when it is sent from a new page", async () => {
    const { user, post, token } = await signedIn();
    const form = { ...paste, _token: await token() };
    const [first, second] = await Promise.all([post("/increment", form), post("/increment", form)]);
    expect(second.to).toBe(first.to);
    expect((await post("/increment", { ...paste, _token: await token() })).to).not.toBe(first.to);
    expect((await user.call(api.files.listOwn, {})).total).toBe(2);
  });

  it("names each file that is refused, and takes the others", async () => {
    const { user, post, token } = await signedIn();
    const form = new FormData();
    for (const [name, value] of Object.entries({ _token: await token(), _intent: "upload", noStateSecrets: "on" }))
      form.set(name, value);
    form.append("files", new File([new Uint8Array(50 * 1024 * 1024 + 1)], "过大.pdf"));
    form.append("files", new File([], "空的.docx"));
    form.append("files", new File([policyText()], "好的.txt"));
    const { text } = await post("/increment", form);
    expect(text).toMatch(/过大\.pdf.{0,40}The file is over 50 MB/);
    expect(text).toMatch(/空的\.docx.{0,40}The file is empty/);
    expect((await user.call(api.files.listOwn, {})).records).toMatchObject([{ fileName: "好的.txt" }]);
  });

  it("holds no more of a trial account's files than it may store, and frees that room afterwards", async () => {
    withSettings(product, { TRIAL_STORAGE_MB: 1 });
    const { post, token, signIn } = formClient(product.url);
    await signIn((await trialUser(product, { password: PASSWORD })).userName);
    async function upload(content) {
      const form = new FormData();
      for (const [name, value] of Object.entries({ _token: await token(), _intent: "upload", noStateSecrets: "on" }))
        form.set(name, value);
      form.append("files", new File([content], "措施.txt"));
      return post("/increment", form);
    }
    expect((await upload(new Uint8Array(2_000_000))).text).toContain("the files that you are sending come to more");
    expect((await upload(policyText().padEnd(200_000))).to).toMatch(/^\/detail/);
  });
});

it("sends a user whose login has ended to sign in, and then back to where they were", async () => {
  const { user, get, signIn } = await signedIn();
  await product.db.delete(sessions).where(eq(sessions.userId, user.id));
  const { to, headers } = await get("/increment?risk=high");
  expect(headers.getSetCookie()).toContainEqual(expect.stringMatching(/^fr_session=.*Max-Age=0.*HttpOnly/));
  expect((await get(to)).text).toContain("Your login has expired, please log in again");
  expect((await signIn(user.userName, to)).to).toBe("/increment?risk=high");
});

it("gives a whole answer its length and each of its cookies, and answers HEAD with the headers alone", async () => {
  const ask = (method) => fetch(`${product.url}/portal`, { method, headers: { "accept-encoding": "identity" } });
  const page = await ask("GET");
  expect(Number(page.headers.get("content-length"))).toBe((await page.arrayBuffer()).byteLength);
  const names = page.headers.getSetCookie().map((line) => line.split("=")[0]);
  expect(names.sort()).toEqual(["fr_browser", "fr_visited_on"]);
  const head = await ask("HEAD");
  expect([head.status, head.headers.get("content-type"), await head.text()]).toEqual([
    200,
    "text/html; charset=utf-8",
    "",
  ]);
});

describe("a form whose login has ended", () => {
  async function lapsed() {
    const client = await signedIn();
    const _token = await client.token();
    await product.db.delete(sessions).where(eq(sessions.userId, client.user.id));
    return { ...client, _token };
  }

  it("is handed back, also once the cookie is gone, but never with a password", async () => {
    const { get, post, _token } = await lapsed();
    const form = { _token, _intent: "send", content: "<b>写了 很久</b>", "ids[]": "one", newPwd: "Secret123" };
    const answers = [await post("/feedback", form), await post("/changePsd", form)];
    expect((await get("/message")).to).toContain("expired=1");
    for (const { status, text } of [...answers, await post("/changePsd", form)]) {
      expect(status).toBe(401);
      expect(text).toContain("&lt;b&gt;写了 很久&lt;/b&gt;</textarea>");
      expect(text).toContain('name="ids[]" value="one"');
      expect(text).toContain(`name="_token" value="${_token}"`);
      expect(text).not.toMatch(/Secret123|<script/);
    }
  });

  it("is not shown to another browser, nor carried out for another user", async () => {
    const [{ post, signIn, _token }, other] = [await lapsed(), await lapsed()];
    const form = { _token, _intent: "paste", text: policyText(), noStateSecrets: "on" };
    expect((await other.post("/increment", form)).to).toContain("expired=1");
    await signIn(other.user.userName);
    expect((await post("/increment", form)).status).toBe(403);
  });
});

describe("an unexpected error", () => {
  it("in a service is shown with the id that the log holds", async () => {
    const { get } = await signedIn();
    await product.db.run({ text: "alter table feedback rename to feedback_away" });
    const { text, headers } = await get("/feedback");
    await product.db.run({ text: "alter table feedback_away rename to feedback" });
    const requestId = headers.get("x-request-id");
    expect(text).toContain(`this request id: ${requestId}</p>`);
    expect(product.errors.splice(0).map((line) => JSON.parse(line))).toMatchObject([{ requestId }]);
  });

  it.each(["/404", "/404?_data=%2F404"])("in the portal is shown with its id at %s", async (address) => {
    const route = routes["/404"];
    const broken = { ...route, module: { ...route.module, loader: () => Promise.reject(new Error("private")) } };
    const answer = createRequestHandler({ ...build, routes: { ...routes, [route.id]: broken } }, "production");
    const host = {
      ...product.platform,
      client: { address: "", requestId: "id-7" },
      logError() {},
      fetch: (url, init) => product.dispatch(new Request(url, init), "in-process"),
    };
    const response = await answer(new Request(product.url + address), { host });
    const text = await response.text();
    expect([response.status, text.includes("private")]).toEqual([500, false]);
    expect(text).toContain("请求编号告知系统管理员：id-7");
  });
});

it("skips the role refetch under noFetch, and never the services' own check", async () => {
  const { user, get } = await signedIn({ displayName: "旧名字" });
  await get("/setSystem");
  await product.db.update(users).set({ displayName: "新名字" }).where(eq(users.id, user.id));
  expect((await get("/setSystem?noFetch")).text).toContain("旧名字");
  expect((await get("/setSystem")).text).toContain("新名字");
  await product.db.update(users).set({ isDisabled: true }).where(eq(users.id, user.id));
  expect((await get("/setSystem?noFetch")).to).toContain("expired=1");
});
