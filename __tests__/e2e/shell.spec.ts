import { apiAs, givenActivity } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, field, heading, link, signIn } from '../support/e2e/screen';

test('a shared link survives sign-in, and signing out leaves nobody behind', async ({ open }) => {
  const activity = await givenActivity();
  const page = await open(`/detail/${activity.id}`);

  await signIn(page, 'volunteer');
  await expect(heading(page, activity.title)).toBeVisible();

  await button(page, 'Mi cuenta').click();
  await checkScreen(page, 'account-menu');
  await button(page, 'Cerrar sesión').click();
  await expect(heading(page, 'Te damos la bienvenida')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Valeria');

  await page.goto('/actividad');
  await expect(heading(page, 'Te damos la bienvenida')).toBeVisible();
});

test('the chosen language holds across pages and reloads @phone', async ({ open }) => {
  const page = await open('/', { as: 'manager' });
  await expect(heading(page, 'Hola, Mónica')).toBeVisible();

  await field(page, 'Idioma').selectOption('fr');
  await expect(heading(page, /Bonjour/)).toBeVisible();
  await checkScreen(page, 'french-home');

  for (const path of ['/admin/applications', '/admin/hours', '/admin/activities']) {
    await page.goto(path);
    await expect(page.getByRole('table').last()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      /activités|heures|candidatures/i,
    );
    await checkScreen(page, `french${path.replaceAll('/', '-')}`);
  }
});

test('a change of page starts at the top, with the focus on the content', async ({ open }) => {
  const page = await open('/', { as: 'volunteer' });

  await page.getByRole('article').last().getByRole('heading').getByRole('link').click();
  await expect(link(page, 'Volver')).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a long count stays on one line in the back office’s menu', async ({ open }) => {
  const { data } = await (await apiAs('admin')).get('admin/overview');
  const page = await open('/admin', { as: 'admin' });

  await page.route('**/api/admin/overview', (route) =>
    route.fulfill({ json: { data: { ...data, applications: 1200 } } }),
  );
  await page.reload();

  await expect(page.getByRole('navigation').getByText('1,200')).toHaveCSS('height', '20px');
});
