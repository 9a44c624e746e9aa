import { expect, it } from "vitest";
import { html, json } from "#app/request/responses.server.ts";

const DATA = { title: "措施 </script> 𠮷", rows: [{ count: 2, risk: null }] };

it("gives a loader's data to Remix as it is, and to a browser as JSON", async () => {
  expect(await json(DATA).json()).toBe(DATA);
  expect(JSON.parse(await json(DATA).text())).toEqual(DATA);
  expect(await json(DATA).clone().json()).toEqual(DATA);
  expect(await json(null).text()).toBe("null");
});

it("keeps the status and every cookie", () => {
  const headers = new Headers([
    ["set-cookie", "a=1"],
    ["set-cookie", "b=2"],
  ]);
  const response = json(DATA, { status: 409, headers });
  expect(response.status).toBe(409);
  expect(response.headers.getSetCookie()).toEqual(["a=1", "b=2"]);
  expect(response.headers.get("content-type")).toBe("application/json; charset=utf-8");
});

it("gives a page's own bytes and no others, whole or as a stream", async () => {
  const page = "<p>公平竞争 𠮷</p>";
  expect(Buffer.from(await html(page, {}).arrayBuffer())).toEqual(Buffer.from(page));
  expect(await new Response(html(page, {}).body).text()).toBe(page);
});
