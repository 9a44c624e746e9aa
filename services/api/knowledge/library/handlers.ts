import { api } from "#contract/index.ts";
import { type Binding, handle } from "#platform/http/binding.ts";
import { searchCases } from "./case-search.ts";
import { searchDocuments } from "./document-search.ts";
import { filterChoices } from "./filter-choices.ts";
import { caseToSee, removeCase, saveCase } from "./saved-cases.ts";
import { compareWithCases } from "./similar-cases.ts";
import { searchStandards } from "./standard-search.ts";

export const handlers: Binding[] = [
  handle(api.search.documents, (query, { db, caller }) => searchDocuments(db, caller, query)),
  handle(api.search.filterChoices, (_, { db, caller }) => filterChoices(db, caller)),
  handle(api.search.standards, (query, { db }) => searchStandards(db, query)),

  handle(api.cases.search, (query, { db, caller }) => searchCases(db, caller, query)),
  handle(api.cases.get, ({ id }, { db, caller }) => caseToSee(db, caller, id)),
  handle(api.cases.similar, ({ findingId }, { db, caller }) => compareWithCases(db, caller, findingId)),
  handle(api.cases.save, (newCase, context) => saveCase(context, newCase)),
  handle(api.cases.remove, ({ id }, context) => removeCase(context, id)),
];
