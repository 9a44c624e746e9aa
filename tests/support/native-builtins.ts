// Some tests read a PDF in their own process. pdf.js then replaces these built-ins with versions that are ten to twenty
// times slower, for every later file too. The server never loads pdf.js, so the tests' server gets its own back.
import { afterAll, beforeEach } from "vitest";

const { parse, stringify } = JSON;
const { push } = Array.prototype;

function restore() {
  Object.assign(JSON, { parse, stringify });
  Object.assign(Array.prototype, { push });
}

beforeEach(restore);
afterAll(restore);
