// Makes a new embedded database in the folder that its argument names. It is a process of its own, because a process
// never gives back the 100 MB or so that this takes.
import { openDurablePglite } from "./durable-pglite.ts";

const database = await openDurablePglite(String(process.argv[2]), (cause) => {
  console.error(cause);
  process.exit(1);
});
await database.close();
