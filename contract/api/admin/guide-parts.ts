import { endpoint } from '../../endpoint';
import { choice, file, id, number, object } from '../../fields';
import { changed, out } from '../../replies';
import { MAX_PARTS, PARTS, UPLOAD_BYTES } from '../../rules/guides';
import { savedId } from '../record';
import { lessonDraft, linkDraft, partTitle, quizDraft, textDraft } from './guides';

const access = 'guides.manage';

const inGuide = { id: id().required() };
const inLesson = { ...inGuide, lesson_id: id().required() };
const ofResource = { ...inGuide, resource_id: id().required() };
const ofPart = { ...inGuide, part: choice(PARTS).required(), part_id: id().required() };

const parentId = id().meta({
  description: 'The topic of a chapter, the chapter of a lesson or the lesson of a resource',
});

const streamed = (maxBytes: number) => ({ field: 'file', maxBytes, isStreamed: true });

/** What a guide is made of: its outline, and the resources and the quiz of each lesson. */
export const adminGuidePartsApi = {
  addPart: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/outline/{part}',
    summary: 'Add a topic, a chapter or a lesson, after those that are there',
    access,
    input: object({
      ...inGuide,
      part: choice(['topics', 'chapters', 'lessons']).required(),
      parent_id: parentId,
      title: partTitle,
    }),
    output: savedId,
  }),

  editPart: endpoint({
    method: 'PATCH',
    path: 'admin/guides/{id}/outline/{part}/{part_id}',
    summary: 'Change the title of a part, and the description of a lesson',
    access,
    input: lessonDraft.shape(ofPart),
    output: savedId,
  }),

  movePart: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/outline/{part}/{part_id}/move',
    summary: 'Put a part in another place, counted from 0, under the same parent or another',
    access,
    input: object({
      ...ofPart,
      parent_id: parentId,
      position: number().integer().min(0).max(MAX_PARTS.lessons).required(),
    }),
    output: savedId,
  }),

  removePart: endpoint({
    method: 'DELETE',
    path: 'admin/guides/{id}/outline/{part}/{part_id}',
    summary: 'Delete a part, with what it holds and the progress made in it',
    access,
    input: object(ofPart),
    output: changed,
  }),

  saveLink: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/lessons/{lesson_id}/links',
    summary: 'Add a link to a video, a Google document or markdown, or change the resource named',
    access,
    input: linkDraft.shape({ ...inLesson, resource_id: id() }),
    output: savedId,
  }),

  saveText: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/lessons/{lesson_id}/texts',
    summary: 'Add a text in markdown, or change the resource named',
    access,
    input: textDraft.shape({ ...inLesson, resource_id: id() }),
    output: savedId,
  }),

  readText: endpoint({
    method: 'GET',
    path: 'admin/guides/{id}/resources/{resource_id}/text',
    summary: 'The markdown of a resource, typed or uploaded',
    access,
    input: object(ofResource),
    output: object({ data: object({ markdown: out.string }) }),
  }),

  addFile: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/lessons/{lesson_id}/files',
    summary: 'Upload a video or a document. Its name gives its title and format',
    access,
    upload: streamed(UPLOAD_BYTES.video),
    input: object({ ...inLesson, file: file().required() }),
    output: savedId,
  }),

  replaceFile: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/resources/{resource_id}/file',
    summary: 'Put another file in the place of a resource, keeping the progress made',
    access,
    upload: streamed(UPLOAD_BYTES.video),
    input: object({ ...ofResource, file: file().required() }),
    output: savedId,
  }),

  setCaptions: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/resources/{resource_id}/captions',
    summary: 'Upload the WebVTT captions of an uploaded video',
    access,
    upload: streamed(UPLOAD_BYTES.text),
    input: object({ ...ofResource, file: file().required() }),
    output: savedId,
  }),

  removeCaptions: endpoint({
    method: 'DELETE',
    path: 'admin/guides/{id}/resources/{resource_id}/captions',
    summary: 'Remove the captions of a video',
    access,
    input: object(ofResource),
    output: changed,
  }),

  saveQuiz: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/lessons/{lesson_id}/quiz',
    summary: 'Write the quiz of a lesson. Questions and options that carry their id keep it',
    access,
    input: quizDraft.shape(inLesson),
    output: savedId,
  }),

  removeQuiz: endpoint({
    method: 'DELETE',
    path: 'admin/guides/{id}/lessons/{lesson_id}/quiz',
    summary: 'Delete the quiz of a lesson, with its attempts',
    access,
    input: object(inLesson),
    output: changed,
  }),
};
