import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, it } from "vitest";
import { resolveRegionChoice } from "#api/common/regions/index.ts";
import { api } from "#contract/index.ts";
import { userRegions } from "#schema/identity/accounts.ts";
import { directClient, uploadFile } from "#server/direct-client.ts";
import { expectRefusal, useProduct } from "../support/product.ts";

// Answers as Amap's IP lookup does. The addresses are from the ranges kept for documentation, and are only ever text.
const PLACES = { "192.0.2.1": "510100", "192.0.2.2": [] };
const asked = [];
const amap = createServer(({ url }, response) => {
  const query = new URL(url, "http://localhost").searchParams;
  asked.push(query.get("ip"));
  const adcode = PLACES[query.get("ip")];
  response.end(JSON.stringify(adcode && query.get("key") === "test-key" ? { status: "1", adcode } : { status: "0" }));
}).listen(0, "127.0.0.1");
await once(amap, "listening");
afterAll(() => void amap.close());

const product = useProduct({ env: { AMAP_KEY: "test-key", AMAP_URL: `http://127.0.0.1:${amap.address().port}` } });
const from = (address) => directClient(product.dispatch, undefined, { address });

describe("regions", () => {
  it.each([
    ["浙江省/杭州市/西湖区", "330106", false],
    ["浙江 杭州 西湖", "330106", false],
    ["桐庐县", "330122", false],
    ["３３０１００", "330100", false],
    ["杭州市／本级", "330100", true],
    ["北京市朝阳区", "110105", false],
    ["北京市/北京市/朝阳区", "110105", false],
    ["重庆市本级", "500000", true],
    ["广西", "450000", false],
    ["河南省济源市", "419001", false],
  ])("reads %s", async (typed, code, isOwnLevel) => {
    expect(await resolveRegionChoice(product.db, typed, "region")).toMatchObject({ region: { code }, isOwnLevel });
  });

  it.each([
    ["朝阳区", "region.ambiguous"],
    ["江苏省/杭州市", "region.unknown"],
    ["桐庐县/本级", "region.noOwnLevel"],
  ])("refuses %s", async (typed, key) => {
    await expect(resolveRegionChoice(product.db, typed, "region")).rejects.toMatchObject({
      fields: { region: { key } },
    });
  });

  it("gives a municipality's district three levels, and marks an own level", async () => {
    const user = await product.user(await product.institution({ regionCode: "330100" }));
    const listed = async () => (await user.call(api.profile.regions, {})).bingList;
    expect(await listed()).toEqual([{ province: "浙江省", city: "杭州市", area: "" }]);
    await product.db.insert(userRegions).values([
      { userId: user.id, regionCode: "310101", isOwnLevel: false },
      { userId: user.id, regionCode: "330100", isOwnLevel: true },
    ]);
    expect(await listed()).toEqual([
      { province: "上海市", city: "上海市", area: "黄浦区" },
      { province: "浙江省", city: "杭州市", area: "本级" },
    ]);
  });

  it("takes a development zone into the tree, and keeps it while it is in use", async () => {
    const { admin, visitor } = product;
    await admin.call(api.regions.add, { parent: "宁波市", name: "测试开发区" });
    await expectRefusal(admin.call(api.regions.add, { parent: "宁波市", name: "测试开发区" }), "region.nameTaken");
    const zone = (await visitor.call(api.regions.tree, { parent: "330200" })).at(-1);
    expect(zone).toMatchObject({ name: "测试开发区", isCustom: true, childSize: 0 });
    await admin.call(api.site.saveUserConfig, { defaultCity: "测试开发区" });
    await expectRefusal(admin.call(api.regions.remove, zone), "region.inUse");
    await admin.call(api.site.saveUserConfig, {});
    await admin.call(api.regions.remove, zone);
    await expectRefusal(admin.call(api.regions.remove, { code: "330122" }), "record.notFound");
  });

  it("places a visitor by address, and falls back on the default city", async () => {
    await product.admin.call(api.site.saveDefaultCity, { siteCity: "杭州" });
    const cityAt = async (address) => (await from(address).call(api.site.defaultCity, { locate: "1" })).city;
    expect([await cityAt("192.0.2.1"), await cityAt("192.0.2.2"), await cityAt("192.0.2.3")]).toEqual([
      "成都市",
      "杭州市",
      "杭州市",
    ]);
    expect([await cityAt("192.0.2.1"), await cityAt("192.0.2.3"), await cityAt("10.1.2.3")]).toEqual([
      "成都市",
      "杭州市",
      "杭州市",
    ]);
    expect(asked).toEqual(["192.0.2.1", "192.0.2.2", "192.0.2.3"]);
    expect(product.errors.splice(0)).toHaveLength(1);
  });
});

it("gives each host its theme, by the longest prefix", async () => {
  const themeAt = (domain) => product.visitor.call(api.site.theme, { domain });
  expect(await themeAt("tender.example.test")).toMatchObject({
    titleZh: "招标投标公平竞争审查系统",
    presetKind: "tender",
  });
  expect(await themeAt("MARKET.example.test:8080")).toMatchObject({
    titleZh: "市场公平竞争审查系统",
    presetKind: null,
  });
  const own = { host: "tender.city", titleZh: "某市", titleEn: "A city", colour: "#402080" };
  await expectRefusal(product.admin.call(api.site.addTheme, { ...own, colour: "#88ccff" }), "theme.tooLight");
  await expectRefusal(product.admin.call(api.site.addTheme, { ...own, colour: "red;}body{" }), "theme.badColour");
  await product.admin.call(api.site.addTheme, own);
  expect((await themeAt("tender.city.test")).titleZh).toBe("某市");
  expect((await themeAt("localhost")).titleZh).toBe("公平竞争审查系统");
});

describe("feedback", () => {
  it("reaches the administrators above its author and no others, and is answered once", async () => {
    const office = await product.institution();
    const [author, administrator] = [
      await product.user(office),
      await product.user(office, { roles: ["administrator"] }),
    ];
    const stranger = await product.user(await product.institution(), { roles: ["administrator"] });
    const screenshotId = await uploadFile(author, "图.png", "<script>not a picture</script>");
    await expectRefusal(author.call(api.feedback.send, { content: "问题", screenshotId }), "picture.unsupported");
    await author.call(api.feedback.send, {
      content: "问题",
      screenshotId: await uploadFile(author, "图.png", Buffer.from("89504e470d0a1a0a", "hex")),
    });

    const [{ id }] = (await administrator.call(api.feedback.inbox, { show: "open" })).records;
    expect(await administrator.call(api.messages.unreadCount, {})).toBe(1);
    expect((await stranger.call(api.feedback.inbox, {})).total).toBe(0);
    await expectRefusal(stranger.download(api.feedback.screenshot, { id }), "record.notFound");
    await expectRefusal(stranger.call(api.feedback.answer, { id, answer: "好" }), "record.notFound");

    await administrator.call(api.feedback.answer, { id, answer: "已处理" });
    await expectRefusal(
      product.admin.call(api.feedback.answer, { id, answer: "另一答复" }),
      "feedback.alreadyAnswered",
    );
    expect((await author.call(api.feedback.listOwn, {})).records).toMatchObject([{ answer: "已处理" }]);
    expect(await author.call(api.messages.unreadCount, {})).toBe(1);
  });

  it("is limited by address for visitors", async () => {
    for (let note = 0; note < 5; note++)
      await from("192.0.2.9").call(api.feedback.sendAsVisitor, { content: `第${note}条` });
    await expectRefusal(from("192.0.2.9").call(api.feedback.sendAsVisitor, { content: "再一条" }), "feedback.tooMany");
    await from("192.0.2.10").call(api.feedback.sendAsVisitor, { content: "别处的一条" });
  });
});
