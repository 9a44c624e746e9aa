/** Uses the portal over HTTP, as a browser without scripts does. */

export type Answer = { status: number; location: string; isPage: boolean; text: string };

export type WebUser = {
  /** Gives whatever the answer is, and follows no redirect. */
  ask(path: string, init?: RequestInit): Promise<Answer>;
  /** These two throw unless the answer is a page, or for a post a redirect. */
  get(path: string): Promise<Answer>;
  post(path: string, fields: Record<string, string | File>): Promise<Answer>;
  cookies(): { name: string; value: string }[];
};

export function visitor(url: string): WebUser {
  const jar = new Map<string, string>();
  let formToken = "";

  async function ask(path: string, init?: RequestInit): Promise<Answer> {
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url + path, { ...init, redirect: "manual", headers: { cookie, origin: url } });
    const { status, headers } = response;
    const text = await response.text();
    for (const set of headers.getSetCookie()) jar.set(set.replace(/=.*/, ""), set.replace(/^[^=]*=|;.*/g, ""));
    formToken = /name="_token" value="([^"]+)"/.exec(text)?.[1] ?? formToken;
    const isPage = headers.get("content-type")?.startsWith("text/html") ?? false;
    return { status, location: headers.get("location") ?? "", isPage, text };
  }

  async function expect(status: number, path: string, init?: RequestInit): Promise<Answer> {
    const answer = await ask(path, init);
    if (answer.status !== status) throw new Error(`${path} answered ${answer.status}`);
    return answer;
  }

  return {
    ask,
    get: (path) => expect(200, path),
    post(path, fields) {
      const body = new FormData();
      for (const [name, value] of Object.entries({ ...fields, _token: formToken })) body.append(name, value);
      return expect(302, path, { method: "POST", body });
    },
    cookies: () => [...jar].map(([name, value]) => ({ name, value })),
  };
}

export async function signIn(url: string, loginName: string, loginPassword: string): Promise<WebUser> {
  const user = visitor(url);
  await user.get("/portal?login=password");
  await user.post("/portal?login=password", { _intent: "password", loginName, loginPassword });
  await user.get("/increment");
  return user;
}

/** Uploads a file by the form, and gives the page of its findings once they are there. */
export async function uploadForFindings(user: WebUser, file: File): Promise<Pick<Answer, "text" | "location">> {
  const { location } = await user.post("/increment", { _intent: "upload", files: file, noStateSecrets: "on" });
  for (let asked = 0; asked < 600; asked++) {
    const { text } = await user.get(location);
    if (text.includes("<mark")) return { text, location };
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  throw new Error(`${location} shows no finding`);
}
