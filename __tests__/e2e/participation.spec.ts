import { apiAs, dayFromToday, givenActivity, givenApplication } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { followMail } from '../support/e2e/mail';
import { checkScreen } from '../support/e2e/screen';

const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('someone who waits for a seat sees it arrive without reloading @phone', async ({ open }) => {
  const activity = await givenActivity({ quota: 1, acceptance: 'automatic' });
  const holder = await givenApplication('volunteer21', activity);
  const account = 'volunteer22';
  await (await apiAs(account)).post('notifications/markallasread');

  const page = await open(`/detail/${activity.id}`, { as: account });
  await button(page, 'Unirme a la lista de espera').click();
  await page.getByLabel(/Acepto los términos/).check();
  await button(page, 'Enviar postulación').click();
  await expect(page.getByText('Tu posición es la n.º 1.')).toBeVisible();
  await button(page, 'Entendido').click();
  await expect(page.getByRole('link', { name: 'Notificaciones: 1 sin leer' })).toBeVisible();

  await holder.post('activity/despostulate', { user_id: holder.user.id, activity_id: activity.id });

  await expect(page.getByText('Seleccionado/a')).toBeVisible();
  await page.getByRole('link', { name: 'Notificaciones: 2 sin leer' }).click();
  const news = page.getByRole('link', { name: `Se liberó un lugar en «${activity.title}»` });
  await expect(news).toBeVisible();
  await checkScreen(page, 'notifications');

  await news.click();
  await expect(page.getByRole('link', { name: 'Notificaciones: 1 sin leer' })).toBeVisible();

  await page.goto('/projects');
  await expect(page.getByRole('link', { name: activity.title })).toBeVisible();
  await checkScreen(page, 'projects');
});

test('an articulator puts a group in line, and one of them consents and unsubscribes from the mail', async ({
  open,
  expectError,
}) => {
  const activity = await givenActivity({ quota: 3, acceptance: 'automatic' });

  const page = await open(`/detail/${activity.id}?tab=volunteers`, { as: 'articulator' });
  await page.getByLabel('Marcar todas las filas').check();
  expectError(/409/);
  await button(page, 'Agregar a la actividad').click();
  await expect(page.getByRole('alert')).toContainText(
    /Hubo un error al agregar los voluntarios.*libres: 3; personas: 5/,
  );
  await checkScreen(page, 'dependents-refused');

  await button(page, 'Poner a todo el grupo en la lista de espera').click();
  await expect(page.getByText('En espera · n.º 1')).toHaveCount(5);

  const dependent = await open(`/detail/${activity.id}`, { as: 'volunteer31' });
  await button(dependent, 'Confirmar mi participación').click();
  await dependent.getByLabel(/Acepto los términos/).check();
  await button(dependent.getByRole('dialog'), 'Confirmar mi participación').click();
  await button(dependent, 'Entendido').click();
  await expect(dependent.getByText('Sin confirmar')).toBeHidden();

  const visitor = await open('/demo/mailbox');
  await followMail(visitor, 'volunteer31@demo.test', activity.title, /unsubscribe/);
  await button(visitor, 'Dejar de recibirlos').click();
  await expect(visitor.getByText(/Ya no recibirás correos sobre «Mis postulaciones/)).toBeVisible();
  await checkScreen(visitor, 'unsubscribed');

  await dependent.goto('/notifications?tab=mail');
  await expect(dependent.getByLabel(/Mis postulaciones/)).not.toBeChecked();
  await checkScreen(dependent, 'mail-choices');
});

test('a manager adds someone, writes to them, announces, postpones and cancels', async ({
  open,
}) => {
  const activity = await givenActivity();
  const page = await open(`/admin/activities/${activity.id}`, { as: 'admin' });
  const dialog = page.getByRole('dialog');

  async function choose(action: string) {
    await button(page, new RegExp(`acciones.*${activity.title}`, 'i')).click();
    await button(page, action).click();
  }

  await button(page, 'Agregar personas').click();
  await dialog.getByRole('searchbox').fill('valeria');
  await dialog.getByLabel(/Valeria Demo/).check();
  await checkScreen(page, 'add-people');
  await button(dialog, 'Darles lugar').click();
  await expect(page.getByRole('row', { name: /Valeria Demo/ })).toContainText('Sin confirmar');

  await page.getByRole('tab', { name: 'Mensajes' }).click();
  await button(page, 'Escribir a participantes').click();
  await dialog.getByRole('textbox').fill('Lleven agua.');
  await button(dialog, 'Enviar mensaje').click();
  await expect(page.getByRole('row', { name: /Lleven agua/ })).toContainText('0 de 1');

  await button(page, 'Anunciar la actividad').click();
  await dialog.getByLabel(/Algunos estados/).check();
  await dialog.getByLabel('Legal').check();
  await expect(dialog.getByText(/Llegará a \d personas/)).toBeVisible();
  await checkScreen(page, 'announce');
  await button(dialog, 'Enviar anuncio').click();
  await expect(page.getByRole('row', { name: /Anuncio/ })).toBeVisible();

  await choose('Posponer');
  await dialog.getByLabel(/Nuevo inicio/).fill(`${dayFromToday(20)}T09:00`);
  await dialog.getByLabel(/Nuevo final/).fill(`${dayFromToday(20)}T13:00`);
  await button(dialog, 'Posponer y avisar').click();
  await expect(page.getByRole('row', { name: /Aviso de nueva fecha/ })).toBeVisible();

  await choose('Cancelar la actividad');
  await dialog.getByRole('textbox').fill('Cierran el vivero.');
  await button(dialog, 'Cancelarla y avisar').click();
  await expect(page.getByText('Cancelada', { exact: true })).toBeVisible();
  await checkScreen(page, 'messages');
});
