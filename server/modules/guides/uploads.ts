import { text as readAll } from 'node:stream/consumers';

import type { adminGuidePartsApi } from '@contract/api/admin/guide-parts';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import {
  formatOfName,
  GUIDE_LIMITS,
  kindOfFormat,
  type LessonFormat,
  RESOURCE_FORMATS,
} from '@contract/rules/guides';
import { cutTo } from '@contract/text';

import type { Tx } from '../../db/tx';
import type { IncomingFile } from '../../files/incoming';
import { conflict, found, invalid, notFound } from '../../refusal';
import { type Content, storedName, storeFiles, type Storing } from '../files';
import { requireEditableGuide, requireManagedGuide } from './access';
import { checkedContent, contentOf } from './contents';
import { editGuide } from './editing';
import { type InLesson, nextPlace } from './outline';
import { findResource, type OfResource, putCaptions, putResource } from './resources';

/** Starts reading a file. It is called only once the file is known to be welcome. */
type Receive = () => Promise<IncomingFile>;

function check<Result>(
  { actor, transact }: Storing,
  guideId: number,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return transact(async (tx) => {
    await requireEditableGuide(tx, actor, guideId);

    return work(tx);
  });
}

/** An upload can take minutes, so the permission is checked again when it ends. */
function store(
  call: Storing,
  guideId: number,
  content: Content,
  put: (tx: Tx, file: string) => Promise<number>,
): Promise<number> {
  return storeFiles(call, [content], (tx, keep) =>
    editGuide(tx, call.actor, { id: guideId, changes: 'resources' }, async () =>
      put(tx, await keep(content, { purpose: 'lesson', isPublic: false })),
    ),
  );
}

async function accept(call: Storing, receive: Receive, formats: readonly LessonFormat[]) {
  const file = await receive();

  return { name: file.name, ...(await checkedContent(call.files, file, formats)) };
}

function titleOf(fileName: string): string {
  const words = fileName
    .replace(/\.\w+$/, '')
    .replace(/[\p{Cc}\s_]+/gu, ' ')
    .trim();

  return (
    cutTo(GUIDE_LIMITS.title, words.toWellFormed().normalize()) || (formatOfName(fileName) ?? '')
  );
}

export async function addFile(call: Storing, target: InLesson, receive: Receive): Promise<number> {
  await check(call, target.id, (tx) => nextPlace(tx, target.id, 'resources', target.lesson_id));

  const { name, format, content } = await accept(call, receive, RESOURCE_FORMATS);

  return store(call, target.id, content, (tx, file) =>
    putResource(tx, target, { kind: kindOfFormat(format), title: titleOf(name), file, url: null }),
  );
}

export async function replaceFile(
  call: Storing,
  target: OfResource,
  receive: Receive,
): Promise<number> {
  await check(call, target.id, (tx) => findResource(tx, target));

  const { format, content } = await accept(call, receive, RESOURCE_FORMATS);

  return store(call, target.id, content, async (tx, file) => {
    const { lesson_id, title } = await findResource(tx, target);

    return putResource(
      tx,
      { ...target, lesson_id },
      { kind: kindOfFormat(format), title, file, url: null },
    );
  });
}

export async function setCaptions(
  call: Storing,
  target: OfResource,
  receive: Receive,
): Promise<number> {
  async function requireUploadedVideo(tx: Tx): Promise<void> {
    const { kind, file } = await findResource(tx, target);

    if (kind !== 'video' || file === null) throw conflict('captions_need_video');
  }

  await check(call, target.id, requireUploadedVideo);

  const { content } = await accept(call, receive, ['vtt']);

  return store(call, target.id, content, async (tx, file) => {
    await requireUploadedVideo(tx);

    return putCaptions(tx, target, file);
  });
}

/** Typed markdown is stored as a file, so that it is served like an uploaded one. */
export async function saveText(
  call: Storing,
  { title, markdown, ...target }: InputOf<typeof adminGuidePartsApi.saveText>,
): Promise<number> {
  if (markdown.trim() === '') throw invalid({ markdown: problem('required') });

  return store(call, target.id, contentOf('md', Buffer.from(markdown)), (tx, file) =>
    putResource(tx, target, { kind: 'document', title, file, url: null }),
  );
}

export async function readText(
  { tenant, actor, files, transact }: Storing,
  target: OfResource,
): Promise<string> {
  const { file } = await transact(async (tx) => {
    await requireManagedGuide(tx, actor, target.id);

    return findResource(tx, target);
  });

  if (file === null || formatOfName(file) !== 'md') throw notFound('not_found');

  return readAll(found(await files.read(storedName(tenant.id, file))));
}
