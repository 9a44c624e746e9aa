/** The contract as an OpenAPI 3.1 document. */
import { z } from "zod";
import { BASE_PATHS, CLIENT_HEADERS } from "#contract/common/wire.ts";
import type { Endpoint } from "#contract/endpoint.ts";
import { VERDICTS } from "#contract/envelope.ts";
import { api } from "#contract/index.ts";
import { packageVersion } from "#platform/package-files.ts";

type Schema = z.core.JSONSchema.BaseSchema;

const REFUSAL = { $ref: "#/components/schemas/Refusal" };
const FILE = { "application/octet-stream": {} };

const SECURITY_SCHEMES = {
  token: { type: "apiKey", in: "header", name: "token" },
  apiKey: { type: "http", scheme: "bearer", description: "An API key. Each call lists the scopes that may make it." },
};

let built: object | undefined;

export function openApiDocument(): object {
  built ??= build();
  return built;
}

function build(): object {
  const paths: Record<string, object> = {};
  const schemas: Record<string, unknown> = { Refusal: refusalSchema() };
  for (const [area, endpoints] of Object.entries<Record<string, Endpoint>>(api)) {
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const operationId = `${area}.${name}`;
      const input = schemaOf(endpoint, "input", operationId, schemas);
      const output = schemaOf(endpoint, "output", operationId, schemas);
      const path = BASE_PATHS[endpoint.base] + endpoint.path;
      const operation = { operationId, tags: [area], ...operationOf(endpoint, input, output) };
      paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operation };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "fair-review", version: packageVersion(), description: "docs/api.md explains the envelopes." },
    paths,
    components: { securitySchemes: SECURITY_SCHEMES, schemas },
  };
}

function operationOf(endpoint: Endpoint, input: Schema, output: Schema): object {
  const { method, kind, access, once, scopes = [] } = endpoint;
  const isInQuery = method === "GET" || kind === "upload";
  const query = Object.entries(isInQuery ? (input.properties ?? {}) : {}).map(([name, schema]) => ({
    name,
    in: "query",
    required: input.required?.includes(name) ?? false,
    schema,
  }));
  const postKey = once ? [{ name: CLIENT_HEADERS.postKey, in: "header", schema: { type: "string" } }] : [];
  const body = kind === "upload" ? FILE : { "application/json": { schema: input } };
  const refused = (description: string): object => ({
    description,
    content: { "application/json": { schema: REFUSAL } },
  });
  return {
    description: whoMayCall(endpoint),
    security: access === "public" ? [] : [{ token: [] }, ...scopes.map((scope) => ({ apiKey: [scope] }))],
    parameters: [...query, ...postKey],
    ...(method === "POST" && { requestBody: { content: body } }),
    responses: {
      200: { description: "The answer, or a refusal.", content: answersOf(endpoint, output) },
      ...(access !== "public" && { 401: refused("The login is not valid.") }),
      ...(scopes.length > 0 && { default: refused("With an API key, every refusal has a status of 400 or more.") }),
      500: refused("A fault in the service."),
    },
  };
}

function whoMayCall({ access, menu, powers }: Endpoint): string {
  const named = { public: "anyone", "signed-in": "anyone signed in", "root-administrator": "a root administrator" };
  const who = typeof access === "string" ? named[access] : `the roles ${access.join(", ")}`;
  const separated =
    powers && access !== "signed-in"
      ? ` Where administrators are separated, for the ${powers.join(" or ")} administrator.`
      : "";
  return `For ${who}${menu ? `, with ${menu} in their menu` : ""}.${separated}`;
}

function answersOf({ base, kind }: Endpoint, data: Schema): object {
  if (kind === "download") return { ...FILE, "application/json": { schema: REFUSAL } };
  const { field, success } = VERDICTS[base];
  const properties = { [field]: { const: success }, msg: { type: "string" }, data };
  const schema = { oneOf: [{ type: "object", properties, required: [field, "msg"] }, REFUSAL] };
  return kind === "stream"
    ? { "text/event-stream": { schema }, "application/json": { schema: REFUSAL } }
    : { "application/json": { schema } };
}

function refusalSchema(): object {
  const notice = { type: "object", properties: { key: { type: "string" }, params: { type: "object" } } };
  return {
    type: "object",
    properties: {
      code: { type: "integer" },
      status: { type: "integer" },
      msg: { type: "string" },
      msgKey: { type: "string" },
      msgParams: { type: "object" },
      fields: { type: "object", additionalProperties: notice },
      data: { type: "null" },
    },
    required: ["msg", "msgKey"],
  };
}

/** A part that contains itself, such as a tree, is added to `components` and referred to. */
function schemaOf(
  endpoint: Endpoint,
  io: "input" | "output",
  name: string,
  components: Record<string, unknown>,
): Schema {
  const described = z.toJSONSchema(endpoint[io], {
    io,
    unrepresentable: "any",
    // A later release may add fields, so no object is declared closed.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  const prefix = `${name}.${io}.`;
  const relinked = JSON.stringify(described).replaceAll('"#/$defs/', `"#/components/schemas/${prefix}`);
  const { $schema: _, $defs = {}, ...schema }: Schema = JSON.parse(relinked);
  for (const [part, definition] of Object.entries($defs)) components[prefix + part] = definition;
  return schema;
}
