import { listInstitutions } from "#api/oversight/administration/index.ts";
import { api } from "#contract/index.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { assign, listAssignments, unassign } from "./assignments.ts";
import {
  createOffering,
  getDraft,
  listOfferings,
  removeOffering,
  setPublished,
  updateCourse,
  updateExam,
} from "./authoring.ts";
import { downloadLessonFile, finishLesson, getCourse, getLesson } from "./courses.ts";
import { getQuestion, saveLesson, saveQuestion } from "./part-edits.ts";
import { movePart, removePart } from "./parts.ts";
import { listStudies } from "./progress.ts";
import { importQuestions, previewImport } from "./question-import.ts";
import { getAttempt, getRecord, listAttempts } from "./records.ts";
import { exportRoster, listRoster } from "./roster.ts";
import { getExam, handIn, saveAnswers, startAttempt } from "./sitting.ts";

const { learning, teaching } = api;

export const handlers: Binding[] = [
  handle(learning.list, (query, context) => listStudies(context, query)),
  handle(learning.course, ({ id }, context) => getCourse(context, id)),
  handle(learning.lesson, ({ id }, context) => getLesson(context, id)),
  handle(learning.finishLesson, ({ id }, context) => finishLesson(context, id)),
  handleDownload(learning.downloadFile, ({ id }, context) => downloadLessonFile(context, id)),
  handle(learning.exam, ({ id }, context) => getExam(context, id)),
  handle(learning.start, ({ id }, context) => startAttempt(context, id)),
  handle(learning.attempt, ({ id }, context) => getAttempt(context, id)),
  handle(learning.saveAnswers, (given, context) => saveAnswers(context, given)),
  handle(learning.handIn, ({ id }, context) => handIn(context, id)),
  handle(learning.attempts, (query, context) => listAttempts(context, query)),
  handle(learning.record, ({ userId }, context) => getRecord(context, userId)),

  handle(teaching.list, (query, context) => listOfferings(context, query)),
  handle(teaching.institutions, (_, context) => listInstitutions(context)),
  handle(teaching.create, (fields, context) => createOffering(context, fields)),
  handle(teaching.draft, ({ id }, context) => getDraft(context, id)),
  handle(teaching.updateCourse, (edit, context) => updateCourse(context, edit)),
  handle(teaching.updateExam, (edit, context) => updateExam(context, edit)),
  handle(teaching.publish, ({ id }, context) => setPublished(context, id, true)),
  handle(teaching.withdraw, ({ id }, context) => setPublished(context, id, false)),
  handle(teaching.remove, ({ id }, context) => removeOffering(context, id)),
  handle(teaching.saveLesson, (edit, context) => saveLesson(context, edit)),
  handle(teaching.question, ({ id }, context) => getQuestion(context, id)),
  handle(teaching.saveQuestion, (edit, context) => saveQuestion(context, edit)),
  handle(teaching.movePart, (move, context) => movePart(context, move)),
  handle(teaching.removePart, (part, context) => removePart(context, part)),
  handle(teaching.previewImport, (sheet, context) => previewImport(context, sheet)),
  handle(teaching.import, (sheet, context) => importQuestions(context, sheet)),
  handle(teaching.assignments, ({ id }, context) => listAssignments(context, id)),
  handle(teaching.assign, (wanted, context) => assign(context, wanted)),
  handle(teaching.unassign, ({ id }, context) => unassign(context, id)),
  handle(teaching.roster, (query, context) => listRoster(context, query)),
  handleDownload(teaching.exportRoster, (query, context) => exportRoster(context, query)),
];
