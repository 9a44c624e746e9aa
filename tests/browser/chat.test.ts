import { expect, it } from "vitest";
import {
  BOTH_WAYS,
  button,
  describeInBrowser,
  expectAccessible,
  expectFailedRequests,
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

  const box = (page) => page.getByLabel("提问，或粘贴要审查的文字");
  const turn = (page, number) => page.getByRole("article", { name: `第 ${number} 轮` });
  const newUser = async (fields = {}) => product.user(await product.institution(), { password: PASSWORD, ...fields });

  async function send(page, message) {
    await box(page).fill(message);
    await page.getByLabel("不涉及国家秘密").check();
    await button(page, "发送").click();
  }

  it.each(BOTH_WAYS)("review a file, answer a follow-up and save a review $way", async ({ scripts }) => {
    expectFailedRequests("400 /chat");
    const page = await open({ scripts, as: (await newUser({ quota: 2 })).userName });
    await link(page, "大模型审查").click();
    model.replies.push("**结论：**应删除[S1][S42]。![图](/picture.png)[外链](/elsewhere)<img src=x>", { status: 401 });
    await page.getByLabel("附上文件").setInputFiles(fileOf("措施.txt", policyText()));
    await send(page, "有哪些问题？");
    // Without scripts a post waits only a few seconds, and a reading process may be slow to start.
    while (!scripts && (await link(page, "刷新进度").isVisible())) await link(page, "刷新进度").click();
    await expectText(turn(page, 1), "引用未能核实");
    await expectText(turn(page, 1), NAMED_SUPPLIER);
    await expectText(page.locator("main"), "大模型剩余 1 次");
    expect(await turn(page, 1).locator("img, a[href*=elsewhere]").count()).toBe(0);
    expect(await link(page, /^资料 1：/).getAttribute("href")).toContain("/search?tab=standards");
    await expectAccessible(page);

    await expect.poll(() => box(page).inputValue()).toBe("");
    await box(page).fill("写到一半");
    await button(page, /^第三条.*为什么有问题？$/).click();
    await expectText(turn(page, 2), "本次没有消耗次数");
    if (scripts) expect(await box(page).inputValue()).toBe("写到一半");
    await expectText(turn(page, 2), NAMED_SUPPLIER);
    await send(page, "");
    await expectText(page, "请输入问题");

    await box(page).fill(LOCAL_REWARD);
    await page.getByLabel("作为新的文本审查").check();
    await page.getByLabel("不涉及国家秘密").check();
    await page.getByLabel("不使用大模型").check();
    await button(page, "发送").click();
    await expectText(turn(page, 3), "粘贴的文字");

    await link(page, "重命名").click();
    await page.getByLabel("对话名称").fill("会展措施");
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("navigation", { name: "我的对话" }), "会展措施");
    await button(turn(page, 1), "保存为审查记录").click();
    await page.waitForURL(/\/detail\?id=/);
    await expectText(page, "已保存为审查记录（草案）");
  });

  it.each(BOTH_WAYS)("check efficiency at zero quota, and remove the conversation $way", async ({ scripts }) => {
    const page = await open({ scripts, as: (await newUser({ quota: 0 })).userName });
    await visit(page, "/aiChat");
    await link(page, /^申请人须先到/).click();
    await page.waitForURL(/example=1/);
    await expect.poll(() => box(page).inputValue()).toContain("社区盖章");
    await page.getByLabel("不涉及国家秘密").check();
    await button(page, "发送").click();
    await expectText(turn(page, 1), "增设审批环节");
    await expectText(turn(page, 1), /未使用大模型.*请联系管理员/);
    await link(page, "删除").click();
    await button(page, "删除").click();
    await expectText(page, "对话已删除");
    expect(model.requests).toEqual([]);
  });

  it("leave a slow reply running without scripts, to check again", async () => {
    const page = await open({ scripts: false, as: (await newUser()).userName });
    const { closed, open: release } = gate();
    model.replies.push({ pieces: ["先说一半，", closed, "再说一半。"] });
    await visit(page, "/chat");
    await send(page, "财政奖补");
    await expectText(page, "大模型正在作答");
    release();
    await expect
      .poll(async () => {
        if (await link(page, "刷新进度").isVisible()) await link(page, "刷新进度").click();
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
      await page.getByLabel("不涉及国家秘密").check();
      await box(page).fill("财政");
      await box(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
      await box(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
      await box(page).fill("财政奖补");
      await box(page).press("Enter");
      await expectText(turn(page, 1), "先说一半，");
      release();
      await expectText(turn(page, 1), "先说一半，再说一半。");
      await button(page, "停止").click();
      await expectText(turn(page, 1), "答复不完整");
      await model.requests[0].closed;
      expect(model.requests.map(({ prompt }) => /<\/资料>\s+(.+)/.exec(prompt)[1])).toEqual(["财政奖补"]);
      model.replies.push("从头再说。");
      await button(page, "重试").click();
      await expectText(turn(page, 1), "从头再说。");
    },
  );

  it.each(BOTH_WAYS)("answer a visitor, who loses nothing to a refusal $way", async ({ scripts }) => {
    expectFailedRequests("400 /portal/chat", ...(scripts ? ["400 /portal/chatEvents"] : []));
    const page = await open({ scripts });
    await visit(page, "/portal/chat");
    await send(page, "字".repeat(2001));
    await expectText(page, "请控制在 2000 字以内");
    expect(await box(page).inputValue()).toHaveLength(2001);
    await settled(page);
    model.replies.push("建议删除[S1]。");
    await send(page, LOCAL_REWARD);
    await expectText(turn(page, 1), "高风险");
    expect(await link(page, /^资料 1：/).getAttribute("href")).toBe("#source-1-1");
    await expect.poll(() => page.getByText("请控制在").count()).toBe(0);
    await expectAccessible(page);
  });
});
