import { givenActivity, givenApplication, sendAs } from '../support/e2e/api';
import { crashDemo } from '../support/e2e/demo';
import { expect, test } from '../support/e2e/fixtures';
import { checkScreen } from '../support/e2e/screen';

const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

const textsOf = (page) => page.getByRole('log').locator('p[dir]');

async function say(page, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.getByRole('textbox').press('Enter');
}

async function givenRoom(...accounts: string[]) {
  const activity = await givenActivity({ acceptance: 'automatic' });
  for (const account of accounts) await givenApplication(account, activity);

  return activity;
}

test('two windows converse across a crash of the server, and end with the same messages, none twice', async ({
  open,
  tolerateError,
}) => {
  const { id } = await givenRoom('volunteer24', 'volunteer25');
  const windows = [
    await open(`/chat/${id}`, { as: 'volunteer24' }),
    await open(`/chat/${id}`, { as: 'volunteer25' }),
  ];
  const [ana, beto] = windows;

  await say(ana, 'Antes 1');
  await expect(textsOf(beto)).toHaveText(['Antes 1']);
  await say(beto, 'Antes 2');

  tolerateError(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/);
  await say(ana, 'Justo');
  const isBack = crashDemo();

  await expect(beto.getByText('Sin conexión. Reconectando…')).toBeVisible();
  await say(beto, 'Durante 1');
  await say(ana, 'Durante 2');
  await expect(beto.getByText('Enviando…').first()).toBeVisible();
  await isBack;

  // Whether a message outlasts the restart or has to be sent again by hand depends on how long that took.
  for (const page of windows) {
    await expect(page.getByText('Sin conexión. Reconectando…')).toBeHidden({ timeout: 60_000 });

    await expect(async () => {
      if (await button(page, 'Reintentar').count())
        await button(page, 'Reintentar').first().click();
      await expect(page.getByText(/Enviando…|No se envió/)).toHaveCount(0, { timeout: 1000 });
    }).toPass();
  }

  await say(ana, 'Después');
  for (const page of windows) await expect(page.getByRole('log').locator('time')).toHaveCount(6);

  const texts = await textsOf(ana).allTextContents();
  expect(texts.toSorted()).toEqual([
    'Antes 1',
    'Antes 2',
    'Después',
    'Durante 1',
    'Durante 2',
    'Justo',
  ]);
  await expect(textsOf(beto)).toHaveText(texts);

  await beto.reload();
  await expect(textsOf(beto)).toHaveText(texts);
});

test('unread messages are counted and marked, and a reported one is removed for everyone @both', async ({
  open,
}, { project }) => {
  const isPhone = project.name === 'phone';
  const [reader, writer] = isPhone
    ? ['volunteer26', 'volunteer27']
    : ['volunteer28', 'volunteer29'];
  const { id, title } = await givenRoom(writer);

  const page = await open('/chat', { as: reader });
  const speaker = await open(`/chat/${id}`, { as: writer });
  await givenApplication(reader, { id });
  await say(speaker, `Vendo <b>bici</b> ${id}`);

  if (isPhone) await button(page, 'Actividades').click();
  const room = page.getByRole('link', { name: new RegExp(`${title}.*1 sin leer`) });
  await expect(room).toBeVisible();
  await checkScreen(page, 'chat-rooms');

  await room.click();
  await expect(page.getByText('Mensajes nuevos')).toBeVisible();
  await checkScreen(page, 'chat-room');

  await button(page, /Acciones del mensaje/).click();
  await button(page, 'Denunciar').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Publicidad');
  await button(page.getByRole('dialog'), 'Denunciar').click();
  await expect(page.getByText('Gracias. Lo vamos a revisar.')).toBeVisible();

  const manager = await open('/admin/moderation', { as: 'manager' });
  const row = manager.getByRole('row', { name: `Vendo <b>bici</b> ${id}` });
  await expect(row).toContainText('Publicidad');
  await checkScreen(manager, 'moderation');

  await button(row, /acciones/i).click();
  await button(row, 'Silenciar').click();
  await expect(speaker.getByText(/pausó tus mensajes/)).toBeVisible();

  await button(row, /acciones/i).click();
  await button(row, 'Eliminar del chat').click();
  await button(manager.getByRole('dialog'), 'Eliminar del chat').click();
  await expect(textsOf(page)).toHaveCount(0);
});

test('the message being read stays where it is while history loads above it and news arrives below', async ({
  open,
}) => {
  const writers = ['volunteer36', 'volunteer37', 'volunteer38'];
  const { id } = await givenRoom(...writers);
  const speaker = await open(`/chat/${id}`, { as: 'manager' });

  for (const account of writers)
    await sendAs(
      account,
      id,
      Array.from({ length: 15 }, (_, index) => `${account} ${index}`),
    );

  const page = await open(`/chat/${id}`, { as: writers[0] });
  await expect(textsOf(page)).toHaveCount(30);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/moreMessage*', (route) => held.then(() => route.continue()));

  await page.getByRole('log').evaluate((log) => (log.scrollTop = -log.scrollHeight));
  await expect(page.getByText('Loading...')).toBeVisible();

  const reading = page.getByRole('log').getByText('volunteer37 2', { exact: true });
  const { y } = await reading.boundingBox();

  release();
  await expect(page.getByText('No encontramos más mensajes.')).toBeAttached();
  await say(speaker, 'Novedad');
  await expect(textsOf(page)).toHaveCount(46);

  expect(Math.abs((await reading.boundingBox()).y - y)).toBeLessThan(2);
});
