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
      if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
      return page.getByText(text).isVisible();
    };
    await expect.poll(isShown, { interval: 200 }).toBe(true);
  }

  it.each(BOTH_WAYS)("is asked for with an upload, fails, is mended and runs out, $way", async ({ scripts }) => {
    const quota = { quota: 1, quotaExpiresOn: daysAfter(dayOf(new Date()), 9) };
    const { userName } = await product.user(await product.institution(), { password: PASSWORD, ...quota });
    const page = await open({ scripts, as: userName });
    expect(await page.getByRole("banner").textContent()).toMatch(/Days left to use model analyses: (10|9)/);
    const destination = `sent to ${new URL(model.env.LLM_BASE_URL).host}`;
    await expectText(page, destination);
    await page.getByLabel("Also have the model read it").check();
    model.replies.push({ finish: "length" });
    await upload(page, fileOf("措施.txt", `${policyText()}\n第四条 ${SUBTLE}`));
    await untilReviewed(page);
    await untilShown(page, "The model's reply was cut off");
    await expectText(page, "Partly read");

    let answer;
    model.replies.push(() => new Promise((resolve) => (answer = resolve)));
    await link(page, "Have the model read the rest").click();
    await expectText(page.getByRole("dialog"), destination);
    await button(page, "Send and analyse").click();
    await button(page, "Cancel the deep analysis").waitFor();
    await expectText(page.getByRole("banner"), "Model analyses left: 0");
    await expect.poll(() => answer).toBeDefined();
    answer(saying([claim(SUBTLE, { reason: "<b>照顾熟人</b>" })], [{ number: 1, reason: "或有依据" }]));
    await untilShown(page, "read the whole text");
    await expectText(finding(page, "第四条"), "From the model");
    await expectText(finding(page, "第四条"), "<b>照顾熟人</b>");
    await expectText(finding(page, "第一条"), "The model doubts this finding");
    await expectAccessible(page);

    await link(page, "Deep analysis by the model").click();
    await expectText(page.getByRole("dialog"), "ask an administrator");
    await expectFocus(link(page, "Understood"));
    await visit(page, "/setSystem");
    await expectText(page, destination);
    await untilShown(page, "It is reachable");
  });
});
