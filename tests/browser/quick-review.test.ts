import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { api } from "#contract/index.ts";
import { encryptPassword } from "#contract/password-cipher.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  downloadBy,
  expectAccessible,
  expectFailedRequests,
  expectFocus,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { freePort, launch, overNetwork, serve, tokenOf } from "../support/command.ts";
import { freshData } from "../support/data.ts";
import { LAWFUL, LOCAL_REWARD, policyText, reviewed } from "../support/documents.ts";
import { makeDocx } from "../support/files/docx.ts";
import { makePicture } from "../support/files/print.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { untilReviewed, upload } from "../support/quick-review.ts";

const REAL_FILES = resolve("../shared/eval/formats");

describeInBrowser("quick review", () => {
  const product = useProduct({ withPortal: true });
  const open = useBrowser(product);
  const newUser = async () => product.user(await product.institution(), { password: PASSWORD });
  const row = (page, text) => page.getByRole("row").filter({ hasText: text });

  it("asks for a check of the figures that were recognised, and of no others", async () => {
    const user = await newUser();
    const { jpeg } = makePicture(595, 200, (context) => {
      context.fillText("第一条 对在本市注册的企业给予500万元奖励。", 70, 60);
      context.fillText("第二条 外地企业不得参加投标。", 70, 100);
    });
    const { id } = await reviewed(user, jpeg, { name: "扫描件.jpg" });
    const page = await open({ scripts: false, as: user.userName });
    await visit(page, `/detail?id=${id}`);
    await expectText(
      page
        .getByRole("article")
        .filter({ has: page.locator("mark", { hasText: "500万元" }) })
        .first(),
      "请对照原件核对",
    );
    await expectText(page.getByRole("article").last(), "外地企业不得参加投标");
    expect(await page.getByText("请对照原件核对").count()).toBe(1);
  });

  it.each(BOTH_WAYS)("keeps a list that is filtered, paged and pruned $way", async ({ scripts }) => {
    const user = await newUser();
    const page = await open({ scripts, as: user.userName });
    await expectText(page, "还没有审查记录");
    const lawful = Array.from({ length: 18 }, (_, index) => fileOf(`通知${index}.txt`, LAWFUL));
    await reviewed(user, LAWFUL, { name: "最早的.txt" });
    await upload(page, [
      ...lawful,
      fileOf("损坏.docx", makeDocx([LAWFUL]).slice(0, 200)),
      fileOf("措施.txt", policyText()),
    ]);
    await expectText(page, "已收到 20 个文件。");
    const countOf = async (status) => (await user.call(api.files.listOwn, { status })).total;
    await expect.poll(() => Promise.all(["reviewed", "failed"].map(countOf))).toEqual([20, 1]);
    if (!scripts) await page.reload();
    await expectText(row(page, "损坏.docx"), "文件已损坏");
    await expectText(row(page, "措施.txt"), "高风险");
    await expectAccessible(page);

    await link(page, "下一页").click();
    await row(page, "最早的.txt").waitFor();
    await page.getByLabel("风险", { exact: true }).selectOption("high");
    await button(page, "查询").click();
    await expectText(page, /^共 1 条/);
    await expectFocus(page.getByRole("heading", { name: "审查记录" }));

    const original = await downloadBy(page, () => link(page, "下载原文件").click());
    expect([original.name, original.bytes.toString()]).toEqual(["措施.txt", policyText()]);
    await button(page, "重新分析").click();
    await expectText(page, "已提交重新分析");

    await link(page, "删除").click();
    await expectFocus(link(page, "取消"));
    await expectAccessible(page);
    await button(page.getByRole("dialog"), "删除").click();
    await expectText(page, "没有符合条件的记录");
  });

  it("shows how far a slow upload has got, and keeps the chosen file when the line drops", async () => {
    expectFailedRequests(/^ERR_INTERNET_DISCONNECTED /);
    const page = await open({ as: (await newUser()).userName });
    const line = await page.context().newCDPSession(page);
    const setLine = (conditions) =>
      line.send("Network.emulateNetworkConditions", {
        ...{ offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
        ...conditions,
      });
    await setLine({ offline: true });
    await upload(page, [fileOf("措施.txt", policyText() + " ".repeat(300_000))]);
    await expectText(page.getByRole("alert"), "网络错误");

    await setLine({ uploadThroughput: 30_000 });
    await button(page, "开始审查").click();
    await expectText(page, /^\d+%，共 0.3 MB/);
    await setLine({});
    await untilReviewed(page);
  });

  it("keeps pasted text that was sent without the confirmation, and shows it as no more than text", async () => {
    expectFailedRequests("400 /increment");
    const page = await open({ scripts: false, as: (await newUser()).userName });
    const text = `<img src=x onerror=alert(1)></textarea>\n${LOCAL_REWARD}`;
    await link(page, "粘贴文字").click();
    await page.getByLabel("要审查的文字").fill(text);
    await button(page, "开始审查").click();
    await page.getByRole("alert").getByRole("link", { name: "不涉及国家秘密" }).click();
    await page.keyboard.press("Space");
    expect(await page.getByLabel("要审查的文字").inputValue()).toBe(text);
    await button(page, "开始审查").click();
    await untilReviewed(page);
    await expectText(page, "<img src=x onerror=alert(1)></textarea>");
  });

  it("reviews a sample, saves its letter while it is typed, and keeps the text when the line drops", async () => {
    expectFailedRequests(/^ERR_INTERNET_DISCONNECTED /);
    const page = await open({ as: (await newUser()).userName });
    await link(page, "试用示例").click();
    await button(page, "审查示例产业政策").click();
    await untilReviewed(page);
    await expectText(page, "示例（虚构）");
    await link(page, "起草建议函").click();
    await page.getByLabel("主送机关").fill("自动保存的单位");
    await expectText(page, /^已于 20.* 保存/);
    await visit(page, page.url());
    expect(await page.getByLabel("主送机关").inputValue()).toBe("自动保存的单位");

    await page.context().setOffline(true);
    await page.getByLabel("主送机关").fill("断线时写的");
    await button(page, "保存草稿").click();
    await expectText(page.getByRole("alert"), "网络错误");
    await expectText(page, "未能保存");
    expect(await page.getByLabel("主送机关").inputValue()).toBe("断线时写的");

    const failed = page.waitForEvent("requestfailed");
    await page.getByLabel("主送机关").fill("断线时又写的");
    await failed;
    await page.context().setOffline(false);
    await expectText(page, /^已于 20.* 保存/);
    await visit(page, page.url());
    expect(await page.getByLabel("主送机关").inputValue()).toBe("断线时又写的");
  });

  it("lists the refused files until they are dismissed, however often the page is refreshed", async () => {
    const page = await open({ as: (await newUser()).userName });
    const refused = page.getByRole("alert").filter({ hasText: "已收到 20 个文件。" });
    await page.getByLabel("选择文件").evaluate(
      (input, [size, text]) => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([new Uint8Array(size)], "巨大.txt"));
        for (let index = 0; index < 21; index++) chosen.items.add(new File([text], `通知${index}.txt`));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
      [MAX_FILE_MEGABYTES * MEGABYTE + 1, LAWFUL],
    );
    await page.getByLabel("不涉及国家秘密").check();
    await button(page, "开始审查").click();
    await expectText(refused, "巨大.txt");
    await page.evaluate(() => window.__remixRouter.revalidate());
    await link(page, "使用帮助").click();
    await page.waitForURL(/help/);
    await page.goBack();
    await expectText(refused, "通知20.txt");
    await link(refused, "知道了").click();
    await refused.waitFor({ state: "detached" });
  });

  it.runIf(existsSync(REAL_FILES))(
    "takes real .docx, PDF and .txt files through to a letter",
    async () => {
      const page = await open({ scripts: false, as: (await newUser()).userName });
      const names = ["beijing_tender_regulation.docx", "ndrc_tender_review_rules.pdf", "nansha_guide_gbk.txt"];
      const expected = (await import(`${REAL_FILES}/expected.json`)).default;
      for (const name of names) {
        await visit(page, "/increment");
        await upload(page, `${REAL_FILES}/${name}`);
        await untilReviewed(page);
        await link(page, "查看全文").click();
        expect((await page.locator("#text").textContent()).replace(/\s/g, "")).toContain(expected[name].contains[0]);
        if ((await button(page, "确认").count()) > 0) await button(page, "确认").first().click();
        await link(page, "起草建议函").click();
        expect((await downloadBy(page, () => button(page, "保存并下载 .docx").click())).name).toMatch(/\.docx$/);
      }
    },
    300_000,
  );

  it("works with the portal under remix-serve and the services in another process", async ({ onTestFinished }) => {
    expectFailedRequests(/^WebSocket /, /^502 /);
    const data = await freshData();
    onTestFinished(data.remove);
    const services = await serve(data.env);
    const baseURL = `http://127.0.0.1:${await freePort()}`;
    const env = {
      HOST: "127.0.0.1",
      PORT: new URL(baseURL).port,
      BUSINESS_URL: `${services.url}/api/business/`,
      IDENTITY_URL: `${services.url}/api/identity/`,
    };
    const portal = launch(
      "node_modules/@remix-run/serve/dist/cli.js",
      ["build/server/index.js"],
      { ...env, DATA_DIR: data.env.DATA_DIR },
      resolve("."),
    );
    await portal.printed(/\[remix-serve\] http/);

    // The administrator's count would depend on the date, which decides whether holidays have to be entered.
    const admin = overNetwork(services.url, await tokenOf(services.url, "admin", PASSWORD));
    const [root] = await admin.call(api.institutions.tree, {});
    const password = encryptPassword(PASSWORD, await admin.call(api.signIn.cipherKey, {}));
    const account = { userName: "drafter", displayName: "起草人", roles: ["drafter"], institutionId: root.id };
    await admin.call(api.users.create, { ...account, password });
    const page = await open({ baseURL, as: "drafter" });
    await upload(page, [fileOf("措施.txt", policyText())]);
    await untilReviewed(page);
    expect(await page.locator("mark").first().textContent()).toBe(LOCAL_REWARD);
    expect((await downloadBy(page, () => link(page, "下载原文件").click())).bytes.toString()).toBe(policyText());
    // `remix-serve` has no socket, so this count came by polling.
    await expectText(page.getByRole("banner"), "1 条未读");

    expect((await fetch(`${baseURL}/ready`)).status).toBe(200);
    await services.stop();
    expect([(await fetch(`${baseURL}/health`)).status, (await fetch(`${baseURL}/ready`)).status]).toEqual([200, 503]);
    await visit(page, "/increment");
    await expectText(page, "网络错误");
  });
});
