import { createAction } from '@reduxjs/toolkit';
import { call, race, take } from 'typed-redux-saga';

import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';

export type Destination =
  | { as: 'addFile'; id: number; lesson_id: number }
  | { as: 'replaceFile' | 'setCaptions'; id: number; resource_id: number };

export const uploadCancelled = createAction('guides/uploadCancelled');

function send({ to, file }: { to: Destination; file: File }) {
  return to.as === 'addFile'
    ? callApi(parts.addFile, { id: to.id, lesson_id: to.lesson_id, file })
    : callApi(parts[to.as], { id: to.id, resource_id: to.resource_id, file });
}

export const uploadFile = operation(
  'guides/upload',
  function* (upload: { key: string; to: Destination; file: File }) {
    const { sent } = yield* race({ sent: call(send, upload), cancelled: take(uploadCancelled) });

    return { isCancelled: sent === undefined };
  },
  { key: ({ key }) => key, stales: ['guides', 'classroom'] },
);

/** The first lesson of a guide, with the topic and the chapter that it needs. */
export const startOutline = operation(
  'guides/start',
  function* ({ id, ...titles }: { id: number; topic: string; chapter: string; lesson: string }) {
    const topic = yield* callApi(parts.addPart, { id, part: 'topics', title: titles.topic });
    const chapter = yield* callApi(parts.addPart, {
      id,
      part: 'chapters',
      parent_id: topic.data.id,
      title: titles.chapter,
    });

    return yield* callApi(parts.addPart, {
      id,
      part: 'lessons',
      parent_id: chapter.data.id,
      title: titles.lesson,
    });
  },
  { stales: ['guides', 'classroom'] },
);
