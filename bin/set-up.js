import { setUp } from "./checkout.js";

await setUp({ portal: !process.argv.includes("--no-portal"), force: process.argv.includes("--force") });
