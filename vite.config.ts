import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { vitePlugin as remix } from "@remix-run/dev";
import autoprefixer from "autoprefixer";
import tailwind from "tailwindcss";
import { defineConfig, type Rollup } from "vite";
import remixConfig from "./remix.config.js";

const OLDEST_BROWSERS = ["chrome81", "firefox75"];

function precompress(folder: string): void {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|svg)$/.test(file))) {
    const content = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(content));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
  }
}

function buildEnd(): void {
  precompress("build/client/assets");
  // An open page compares this with its own manifest, to learn that a new release is being served.
  const version = readdirSync("build/client/assets").flatMap((name) => /^manifest-(\w+)\.js$/.exec(name)?.[1] ?? []);
  writeFileSync("build/client/version.json", JSON.stringify({ version: version[0] }));
}

/** A module that this many screens use is sent to all of them. */
const WIDELY_USED = 22;

/**
 * Left alone, Rollup makes some forty small files of what the screens share. Each costs a round trip, compresses badly,
 * and is named in the manifest once for each screen. The libraries stay apart, so a release seldom changes their file.
 */
function chunkOf(id: string, { getModuleInfo }: Rollup.ManualChunkMeta): string | undefined {
  const users = new Set([id]);
  for (const user of users) for (const importer of getModuleInfo(user)?.importers ?? []) users.add(importer);
  const entries = [...users].filter((user) => getModuleInfo(user)?.isEntry);
  const isOnEveryPage = entries.some((entry) => /app[/\\](root|entry\.client)\.tsx/.test(entry));
  if (getModuleInfo(id)?.isEntry || !(isOnEveryPage || entries.length >= WIDELY_USED)) return undefined;
  return id.includes("node_modules") || id.startsWith("\0") ? "libraries" : "shared";
}

/** Every page loads the manifest, which names every file, so the names are short. */
function chunkName({ name }: Rollup.PreRenderedChunk): string {
  return `assets/${name === "libraries" || name === "shared" ? name : "part"}-[hash:7].js`;
}

/** npm ignores `overrides` in an installed package, so the server's build carries the router that the browser's has. */
const BUNDLED_ROUTER = {
  ssr: { noExternal: ["@remix-run/react", "@remix-run/router", "react-router", "react-router-dom"] },
  define: { "process.env.NODE_ENV": '"production"' },
};

export default defineConfig(({ isSsrBuild }) => ({
  ...(isSsrBuild && BUNDLED_ROUTER),
  plugins: [remix({ ...remixConfig, buildEnd })],
  css: {
    postcss: { plugins: [tailwind(), autoprefixer({ overrideBrowserslist: ["chrome >= 49", "firefox >= 52"] })] },
  },
  // A dependency that Vite discovers halfway through the first page leaves that page with two copies of React.
  optimizeDeps: { noDiscovery: true, include: ["@headlessui/react"] },
  build: {
    target: isSsrBuild ? "node20" : OLDEST_BROWSERS,
    // Browsers too old for the scripts still get the styles.
    cssTarget: ["chrome49", "firefox52"],
    // Remix would empty all of build/, the services' half too. The launcher clears the portal's half.
    emptyOutDir: false,
    minify: !isSsrBuild && "terser",
    terserOptions: { compress: { passes: 2 } },
    rollupOptions: {
      // A route with no page gives an empty chunk, which is as it should be.
      onwarn: (warning, warn) => (warning.code === "EMPTY_BUNDLE" ? undefined : warn(warning)),
      output: isSsrBuild
        ? {}
        : { manualChunks: chunkOf, entryFileNames: "assets/route-[hash:7].js", chunkFileNames: chunkName },
    },
  },
}));
