import { PASSWORD } from "./prepare-data.ts";

/** The plainest browser there is: it keeps cookies, follows no redirect, and posts forms with the page's token. */
export function formClient(url: string, headers = {}, jar = new Map<string, string>()) {
  async function send(path: string, init = {}) {
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url + path, {
      redirect: "manual",
      ...init,
      headers: { cookie, "accept-language": "en", ...headers },
    });
    for (const line of response.headers.getSetCookie())
      jar.set(...(/^([^=]+)=([^;]*)/.exec(line).slice(1) as [string, string]));
    return {
      status: response.status,
      headers: response.headers,
      to: response.headers.get("location"),
      text: await response.text(),
    };
  }

  const token = async () => /name="_token" value="([^"]+)"/.exec((await send("/404")).text)[1];
  const post = (path: string, fields, signal = undefined) =>
    send(path, { method: "POST", signal, body: fields instanceof FormData ? fields : new URLSearchParams(fields) });

  return {
    get: (path: string) => send(path),
    post,
    token,
    /** The same browser, as it stays if it never gets the responses to what this one sends next. */
    copy: () => formClient(url, headers, new Map(jar)),
    async signIn(loginName: string, at = "/portal?login=password") {
      return post(at, { _token: await token(), _intent: "password", loginName, loginPassword: PASSWORD });
    },
  };
}
