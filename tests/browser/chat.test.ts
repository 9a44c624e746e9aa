import { expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectText,
  fileOf,
  link,
  settled,
  useBrowser,
  visit,
} from "../support/browser.ts";
import { gate } from "../support/chat.ts";
import { LOCAL_REWARD, NAMED_SUPPLIER, policyText } from "../support/documents.ts";
import { useModelServer } from "../support/model-server.ts";
import { PASSWORD, useProduct } from "../support/product.ts";

describeInBrowser("the chats", () => {
  const model = useModelServer({ PORTAL_CHAT_MODEL: "true" });
  const product = useProduct({ withPortal: true, env: model.env });
  const open = useBrowser(product);

  const box = (page) => page.getByLabel("Ask a question, or paste a text to review");
  const turn = (page, number) => page.getByRole("article", { name: `Turn ${number}` });
  const newUser = async (fields = {}) => product.user(await product.institution(), { password: PASSWORD, ...fields });

  async function send(page, message) {
    await box(page).fill(message);
    await page.getByLabel("no state secrets").check();
    await button(page, "Send").click();
  }

  it.each(BOTH_WAYS)("review a file, answer a follow-up and save a review $way", async ({ scripts }) => {
    const page = await open({ scripts, as: (await newUser({ quota: 2 })).userName });
    await link(page, "Model review").click();
    model.replies.push("**结论：**应删除[S1][S42]。![图](/picture.png)[外链](/elsewhere)<img src=x>", { status: 401 });
    await page.getByLabel("Attach a file").setInputFiles(fileOf("措施.txt", policyText()));
    await send(page, "有哪些问题？");
    // Without scripts a post waits only a few seconds, and a reading process may be slow to start.
    while (!scripts && (await link(page, "Check again").isVisible())) await link(page, "Check again").click();
    await expectText(turn(page, 1), "citation not verified");
    await expectText(turn(page, 1), NAMED_SUPPLIER);
    await expectText(page.locator("main"), "Model analyses left: 1");
    expect(await turn(page, 1).locator("img, a[href*=elsewhere]").count()).toBe(0);
    expect(await link(page, /^Source 1: /).getAttribute("href")).toContain("/search?tab=standards");
    await expectAccessible(page);

    await expect.poll(() => box(page).inputValue()).toBe("");
    await box(page).fill("写到一半");
    await button(page, "Why is point 2 a problem?").click();
    await expectText(turn(page, 2), "It took no quota");
    if (scripts) expect(await box(page).inputValue()).toBe("写到一半");
    await expectText(turn(page, 2), NAMED_SUPPLIER);
    await send(page, "");
    await expectText(page, "Please type a question");

    await box(page).fill(LOCAL_REWARD);
    await page.getByLabel("Review as a new text").check();
    await page.getByLabel("no state secrets").check();
    await page.getByLabel("Answer without the model").check();
    await button(page, "Send").click();
    await expectText(turn(page, 3), "Pasted text");

    await link(page, "Rename").click();
    await page.getByLabel("Name of the conversation").fill("会展措施");
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("navigation", { name: "My conversations" }), "会展措施");
    await button(turn(page, 1), "Save as a review").click();
    await page.waitForURL(/\/detail\?id=/);
    await expectText(page, "Saved as a draft");
  });

  it.each(BOTH_WAYS)("check efficiency at zero quota, and remove the conversation $way", async ({ scripts }) => {
    const page = await open({ scripts, as: (await newUser({ quota: 0 })).userName });
    await visit(page, "/aiChat");
    await link(page, /^申请人须先到/).click();
    await page.waitForURL(/example=1/);
    await expect.poll(() => box(page).inputValue()).toContain("社区盖章");
    await page.getByLabel("no state secrets").check();
    await button(page, "Send").click();
    await expectText(turn(page, 1), "Added approval steps");
    await expectText(turn(page, 1), /No model was used.*ask an administrator/);
    await link(page, "Remove").click();
    await button(page, "Remove").click();
    await expectText(page, "The conversation was removed");
    expect(model.requests).toEqual([]);
  });

  it("leave a slow reply running without scripts, to check again", async () => {
    const page = await open({ scripts: false, as: (await newUser()).userName });
    const { closed, open: release } = gate();
    model.replies.push({ pieces: ["先说一半，", closed, "再说一半。"] });
    await visit(page, "/chat");
    await send(page, "财政奖补");
    await expectText(page, "The model is answering");
    release();
    await expect
      .poll(async () => {
        if (await link(page, "Check again").isVisible()) await link(page, "Check again").click();
        return turn(page, 1).textContent();
      })
      .toContain("再说一半");
  });

  it.each(["/chat", "/portal/chat"])(
    "stream and stop in %s, and send on Enter unless it picks characters",
    async (path) => {
      const page = await open({ as: (await newUser()).userName });
      const { closed, open: release } = gate();
      model.replies.push({ pieces: ["先说一半，", closed, "再说一半。"], finish: "hang" });
      await visit(page, path);
      await page.getByLabel("no state secrets").check();
      await box(page).fill("财政");
      await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
      await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
      await box(page).fill("财政奖补");
      await box(page).press("Enter");
      await expectText(turn(page, 1), "先说一半，");
      release();
      await expectText(turn(page, 1), "先说一半，再说一半。");
      await button(page, "Stop").click();
      await expectText(turn(page, 1), "the reply is incomplete");
      await model.requests[0].closed;
      expect(model.requests.map(({ prompt }) => /<\/资料>\s+(.+)/.exec(prompt)[1])).toEqual(["财政奖补"]);
      model.replies.push("从头再说。");
      await button(page, "Try again").click();
      await expectText(turn(page, 1), "从头再说。");
    },
  );

  it.each(BOTH_WAYS)("answer a visitor, who loses nothing to a refusal $way", async ({ scripts }) => {
    const page = await open({ scripts });
    await visit(page, "/portal/chat");
    await send(page, "字".repeat(2001));
    await expectText(page, "keep it within 2000 characters");
    expect(await box(page).inputValue()).toHaveLength(2001);
    await settled(page);
    model.replies.push("建议删除[S1]。");
    await send(page, LOCAL_REWARD);
    await expectText(turn(page, 1), "High risk");
    expect(await link(page, /^Source 1: /).getAttribute("href")).toBe("#source-1-1");
    await expect.poll(() => page.getByText("keep it within").count()).toBe(0);
    await expectAccessible(page);
  });
});
