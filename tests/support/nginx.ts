// A real nginx with the example configuration, on ports, paths and a certificate of the test's own.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { packagePath } from "#platform/package-files.ts";
import { freePort } from "./command.ts";
import { scratchFolder } from "./data.ts";

export const NGINX = ["nginx", "/usr/sbin/nginx"].find((program) => spawnSync(program, ["-v"]).status === 0);

/** It connects from here, so that the product can tell it from its client. */
export const PROXY_ADDRESS = "127.0.0.2";

export async function startNginx([first, second]: string[]) {
  const { path, remove } = scratchFolder();
  const port = await freePort();
  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
  execFileSync("openssl", `${certificate} -keyout key.pem -out certificate.pem`.split(" "), {
    cwd: path,
    stdio: "pipe",
  });
  const site = readFileSync(packagePath("deploy/nginx.conf"), "utf8")
    .replace("127.0.0.1:3001", new URL(first).host)
    .replace("127.0.0.1:3002", new URL(second).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/ssl\/fair-review|\/var\/log\/nginx/g, path);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${path}/${use};`);
  writeFileSync(
    join(path, "nginx.conf"),
    `daemon off; master_process off; pid ${path}/pid; events {}
     http { ${folders.join(" ")} access_log off; proxy_bind ${PROXY_ADDRESS}; ${site} }`,
  );

  const nginx = spawn(NGINX, ["-p", path, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  const ended = once(nginx, "exit");
  onTestFinished(async () => {
    nginx.kill();
    await ended.then(remove);
  });
  const isListening = () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  };
  await expect.poll(isListening).toBe(true);
  return `https://127.0.0.1:${port}`;
}
