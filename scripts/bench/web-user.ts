/** Uses the portal over HTTP, as a browser without scripts does. */

export type Answer = { text: string; location: string };

export type WebUser = {
  /** Both throw unless the answer is a page, or for a post a redirect. */
  get(path: string): Promise<Answer>;
  post(path: string, fields: Record<string, string | File>): Promise<Answer>;
};

export async function signIn(url: string, loginName: string, loginPassword: string): Promise<WebUser> {
  const cookies = new Map<string, string>();
  let formToken = "";

  async function send(path: string, wanted: number, init?: RequestInit): Promise<Answer> {
    const cookie = [...cookies.values()].join("; ");
    const response = await fetch(url + path, { ...init, redirect: "manual", headers: { cookie, origin: url } });
    const text = await response.text();
    if (response.status !== wanted) throw new Error(`${path} answered ${response.status}`);
    for (const set of response.headers.getSetCookie()) cookies.set(set.replace(/=.*/, ""), set.replace(/;.*/, ""));
    formToken = /name="_token" value="([^"]+)"/.exec(text)?.[1] ?? formToken;
    return { text, location: response.headers.get("location") ?? "" };
  }

  const user: WebUser = {
    get: (path) => send(path, 200),
    post(path, fields) {
      const body = new FormData();
      for (const [name, value] of Object.entries({ ...fields, _token: formToken })) body.append(name, value);
      return send(path, 302, { method: "POST", body });
    },
  };
  await user.get("/portal?login=password");
  await user.post("/portal?login=password", { _intent: "password", loginName, loginPassword });
  await user.get("/increment");
  return user;
}

/** Uploads a file by the form, and gives the page of its findings once they are there. */
export async function uploadForFindings(user: WebUser, file: File): Promise<Answer> {
  const { location } = await user.post("/increment", { _intent: "upload", files: file, noStateSecrets: "on" });
  for (let asked = 0; asked < 600; asked++) {
    const { text } = await user.get(location);
    if (text.includes("<mark")) return { text, location };
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  throw new Error(`${location} shows no finding`);
}
