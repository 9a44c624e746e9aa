import { expect, it, onTestFinished } from "vitest";
import { LOCKOUT } from "#contract/identity/sign-in/values.ts";
import { api } from "#contract/index.ts";
import { describeInBrowser, downloadBy, expectText, fileOf, link, useBrowser, visit } from "../support/browser.ts";
import { overNetwork, serve, tokenOf } from "../support/command.ts";
import { emptyData, POSTGRES } from "../support/data.ts";
import { LOCAL_REWARD, policyText } from "../support/documents.ts";
import { NGINX, PROXY_ADDRESS, startNginx } from "../support/nginx.ts";
import { PASSWORD } from "../support/prepare-data.ts";
import { untilReviewed, upload } from "../support/quick-review.ts";

const open = useBrowser({ url: "" });

describeInBrowser("several processes on one PostgreSQL, behind nginx with TLS", () => {
  it.runIf(POSTGRES)("share sessions, files, jobs, limits and live messages, and outlive one another", async () => {
    expect(NGINX, "nginx is not installed").toBeDefined();
    const data = await emptyData();
    onTestFinished(data.remove);
    const env = { ...data.env, ADMIN_PASSWORD: PASSWORD, TRUSTED_PROXIES: PROXY_ADDRESS };
    const [first, second] = await Promise.all([serve(env, ["serve", "--no-jobs"]), serve(env, ["serve", "--no-jobs"])]);
    const baseURL = await startNginx([first.url, second.url]);

    const extraHTTPHeaders = { "x-forwarded-for": "192.0.2.66" };
    const page = await open({ baseURL, ignoreHTTPSErrors: true, extraHTTPHeaders, as: "admin" });
    expect((await page.context().cookies()).find(({ name }) => name === "fr_session").secure).toBe(true);
    await upload(page, [fileOf("措施.txt", policyText())]);
    await page.waitForURL(/\/detail/);
    const admin = overNetwork(first.url, await tokenOf(second.url, "admin", PASSWORD));
    const id = new URL(page.url()).searchParams.get("id");
    expect((await admin.call(api.documents.record, { id })).status).toBe("queued");

    // A second page, which can learn of the end only by its socket: it would not poll for another 30 seconds.
    const other = await page.context().newPage();
    const counts = [];
    other.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => counts.push(JSON.parse(payload))));
    await other.goto("/search");
    await expect.poll(() => counts).toContainEqual({ unread: 0 });

    const worker = await serve(env, ["serve", "--jobs-only"]);
    await untilReviewed(page);
    expect(await page.locator("mark").first().textContent()).toBe(LOCAL_REWARD);
    // In some years the worker also reminds the administrator to enter the holidays.
    await expect.poll(() => counts.at(-1).unread).toBeGreaterThan(0);
    await other.close();
    expect([(await fetch(`${worker.url}/ready`)).status, (await fetch(`${worker.url}/portal`)).status]).toEqual([
      200, 404,
    ]);

    const { records } = await admin.call(api.auditLog.list, {});
    expect(new Set(records.map(({ address }) => address))).toEqual(new Set(["127.0.0.1"]));

    const guesses = [];
    for (let guess = 0; guess < LOCKOUT.failures; guess++)
      guesses.push(await tokenOf([first, second][guess % 2].url, "nobody", "guess").catch(({ key }) => key));
    expect(guesses.slice(-2)).toEqual(["login.failed", "login.locked"]);

    for (const { output } of [first, second]) expect(output.stderr).toContain('"event":"request"');
    await first.stop("SIGKILL");
    await visit(page, `/detail?id=${id}`);
    await expectText(page, LOCAL_REWARD);
    expect((await downloadBy(page, () => link(page, "下载原文件").click())).bytes.toString()).toBe(policyText());
  });
});
