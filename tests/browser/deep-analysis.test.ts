import { expect, it } from "vitest";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFocus,
  expectText,
  fileOf,
  link,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { policyText } from "../support/documents.ts";
import { useModelServer } from "../support/model-server.ts";
import { PASSWORD, useProduct } from "../support/product.ts";
import { finding, untilReviewed, upload } from "../support/quick-review.ts";
import { claim, SUBTLE, saying } from "../support/second-reader.ts";

describeInBrowser("deep analysis", () => {
  const model = useModelServer();
  const product = useProduct({ env: model.env, withPortal: true });
  const open = useBrowser(product);

  /** Asks again as a user without scripts would. With scripts there is no such link, and the page catches up itself. */
  async function untilShown(page, text: string) {
    const isShown = async () => {
      if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
      return page.getByText(text).isVisible();
    };
    await expect.poll(isShown, { interval: 200 }).toBe(true);
  }

  it.each(BOTH_WAYS)("is asked for with an upload, fails, is mended and runs out, $way", async ({ scripts }) => {
    const quota = { quota: 1, quotaExpiresOn: daysAfter(dayOf(new Date()), 9) };
    const { userName } = await product.user(await product.institution(), { password: PASSWORD, ...quota });
    const page = await open({ scripts, as: userName });
    expect(await page.getByRole("banner").textContent()).toMatch(/大模型次数有效期还剩 (10|9) 天/);
    const destination = `发送到 ${new URL(model.env.LLM_BASE_URL).host}`;
    await expectText(page, destination);
    await page.getByLabel("同时请大模型深度分析").check();
    model.replies.push({ finish: "length" });
    await upload(page, fileOf("措施.txt", `${policyText()}\n第四条 ${SUBTLE}`));
    await untilReviewed(page);
    await untilShown(page, "大模型的答复中途中断");
    await expectText(page, "部分未读取");

    let answer;
    model.replies.push(() => new Promise((resolve) => (answer = resolve)));
    await link(page, "请大模型补读").click();
    await expectText(page.getByRole("dialog"), destination);
    await button(page, "发送并开始分析").click();
    await button(page, "取消深度分析").waitFor();
    await expectText(page.getByRole("banner"), "大模型剩余 0 次");
    await expect.poll(() => answer).toBeDefined();
    answer(saying([claim(SUBTLE, { reason: "<b>照顾熟人</b>" })], [{ number: 1, reason: "或有依据" }]));
    await untilShown(page, "读完全文");
    await expectText(finding(page, "第四条"), "大模型提出");
    await expectText(finding(page, "第四条"), "<b>照顾熟人</b>");
    await expectText(finding(page, "第一条"), "大模型存疑");
    await expectAccessible(page);

    await link(page, "大模型深度分析").click();
    await expectText(page.getByRole("dialog"), "请联系管理员");
    await expectFocus(link(page, "知道了"));
    await visit(page, "/setSystem");
    await expectText(page, destination);
    await untilShown(page, "连接正常");
  });
});
