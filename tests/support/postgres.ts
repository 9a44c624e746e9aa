import { randomUUID } from "node:crypto";
import pg from "pg";

/** Set it to a PostgreSQL server where databases may be created, and the tests run there instead of embedded. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

export const newName = () => `test_${randomUUID().replaceAll("-", "")}`;
export const urlOf = (database: string) => new URL(`/${database}`, POSTGRES);

export async function onServer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
