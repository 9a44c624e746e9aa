import { PASSWORD } from "./prepare-data.ts";

/** The plainest browser there is: it keeps cookies, follows no redirect, and posts forms with the page's token. */
export function formClient(url: string, headers = {}) {
  const jar = new Map<string, string>();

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
  const post = (path: string, fields) =>
    send(path, { method: "POST", body: fields instanceof FormData ? fields : new URLSearchParams(fields) });

  return {
    get: (path: string) => send(path),
    post,
    token,
    async signIn(loginName: string, at = "/portal?login=password") {
      return post(at, { _token: await token(), _intent: "password", loginName, loginPassword: PASSWORD });
    },
  };
}
