// Asks every endpoint of the contract for all that it will give one user, so that a new one is asked too.
import { strFromU8, unzipSync } from "fflate";
import { z } from "zod";
import { plainText } from "#contract/common/structured-text.ts";
import { done } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { bytesOf } from "./documents.ts";

/** These deal in credentials and the portal's own encrypted posts, and would end the session that is sweeping. */
const SKIPPED_AREAS = ["signIn", "posts"];

/** Values for the required fields that are neither ids nor enumerations. */
const SAMPLES = {
  codeType: "industry",
  noStateSecrets: true,
  roles: ["drafter"],
  userName: "sweeper",
  dueOn: "2000-01-01",
  receivedOn: "2000-01-01",
  year: 2026,
  expires: "1",
  signature: "0",
};

const schemaOf = (shape, io) => z.toJSONSchema(shape, { io, unrepresentable: "any" });

function holdsText(schema) {
  if (schema?.type === "string" && !schema.format && !schema.enum && !schema.const) return true;
  return typeof schema === "object" && schema !== null && Object.values(schema).some(holdsText);
}

/** The endpoint's inputs with each id in its id fields, and their variations: with the keyword, and with each choice. */
function inputsOf({ input }, ids, keyword) {
  const whole = schemaOf(input, "input");
  const { properties = {}, required = [] } = whole.oneOf?.at(-1) ?? whole;
  const isId = (field) => JSON.stringify(properties[field]).includes('"uuid"');
  const idFields = Object.keys(properties).filter(isId);
  const plain = (field) => {
    const { const: constant, enum: choices, type } = properties[field];
    return constant ?? choices?.[0] ?? SAMPLES[field] ?? (type === "string" ? keyword : 1);
  };
  const base = Object.fromEntries(required.filter((field) => !isId(field)).map((field) => [field, plain(field)]));
  const filled = (fields, id) =>
    Object.fromEntries(fields.map((field) => [field, properties[field].type === "array" ? [id] : id]));
  const needed = idFields.filter((field) => required.includes(field));
  const subjects = needed.length > 0 ? ids.map((id) => ({ ...base, ...filled(needed, id) })) : [base];
  const variations = Object.entries(properties).flatMap(([field, { enum: choices = [] }]) =>
    field === "keyword" ? [{ keyword }] : choices.map((choice) => ({ [field]: choice })),
  );
  return { subjects, variations };
}

async function wordsOf(download) {
  const [{ name }, bytes] = [await download, await bytesOf(download)];
  if (bytes.subarray(0, 4).toString() === "%PDF") return name + plainText((await readDocument(bytes)).blocks);
  if (bytes.subarray(0, 2).toString() !== "PK") return name + bytes;
  return name + Object.values(unzipSync(bytes)).map((part) => strFromU8(part));
}

async function ask(user, endpoint, input) {
  if (endpoint.kind === "download") return wordsOf(user.download(endpoint, input));
  if (endpoint.kind === "json") return JSON.stringify(await user.call(endpoint, input));
  const events = [];
  for await (const event of user.stream(endpoint, input)) events.push(event);
  return JSON.stringify(events);
}

function mayCall({ roles }, { access }) {
  return Array.isArray(access) ? access.some((role) => roles.includes(role)) : access !== "root-administrator";
}

/** An endpoint that answers with nothing, or with ids and numbers alone, can show no words. */
function givesText({ kind, output }) {
  return kind !== "upload" && output !== done && holdsText(schemaOf(output, "output"));
}

/**
 * The names of the endpoints whose answers or refusals hold `marker`. `ids` are the records to ask for, `keyword` is
 * searched for, and `inputs` are whole inputs by an endpoint's name. It throws if it has no valid input for an
 * endpoint, which would otherwise pass unasked.
 */
export async function endpointsShowing(marker, user, { ids, keyword, inputs = {}, among = undefined }) {
  const named = Object.entries(api)
    .filter(([area]) => !SKIPPED_AREAS.includes(area))
    .flatMap(([area, endpoints]) => Object.entries(endpoints).map(([name, each]) => [`${area}.${name}`, each]))
    .filter(([name, endpoint]) => (among?.includes(name) ?? true) && mayCall(user, endpoint) && givesText(endpoint));
  const showing = new Set();
  for (const [name, endpoint] of named) {
    const isValid = (input) => endpoint.input.safeParse(input).success;
    const isAnswered = async (input) => {
      const { answer, refusal } = await ask(user, endpoint, input).then(
        (answer) => ({ answer }),
        (refusal) => (refusal.key ? { refusal } : Promise.reject(refusal)),
      );
      if ((answer ?? refusal.message + JSON.stringify(refusal)).replace(/\s/g, "").includes(marker)) showing.add(name);
      return !refusal;
    };
    const { subjects, variations } = inputsOf(endpoint, ids, keyword);
    const valid = (inputs[name] ?? subjects).filter(isValid);
    if (valid.length === 0) throw new Error(`The sweep needs a sample for a required field of ${name}`);
    for (const subject of valid) {
      if (!(await isAnswered(subject))) continue;
      for (const input of variations.map((varied) => ({ ...subject, ...varied })).filter(isValid))
        await isAnswered(input);
    }
  }
  return [...showing];
}
