// Makes a new embedded database in the folder that its argument names. It is a process of its own, because a process
// never gives back the 100 MB or so that this takes.
import { setFlagsFromString } from "node:v8";
import { openDurablePglite } from "./durable-pglite.ts";

// It ends too soon to gain from optimised WebAssembly, and optimising doubles its work.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

const database = await openDurablePglite(String(process.argv[2]), (cause) => {
  // biome-ignore lint/suspicious/noConsole: The parent process reads this, not the operator.
  console.error(cause);
  process.exit(1);
});
await database.close();
