#!/usr/bin/env node
import { setUp } from "./checkout.js";

// Only `serve` and `demo` show pages, so the other commands do not wait for the portal's build.
await setUp({ portal: ["serve", "demo"].includes(process.argv[2] ?? "") && !process.argv.includes("--no-portal") });

process.setSourceMapsEnabled(true);
await import(new URL("../build/node/cli.js", import.meta.url).href);
