import { screen } from '@testing-library/react';

import { dayFromToday, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { server } from '../../../support/client/server';

const VALIDATED = {
  id: 40,
  activity: { id: 12, title: 'Vivero escolar' },
  activity_day: dayFromToday(-1),
  hours: 2,
  commentary: 'Riego',
  state: 'validated',
  original_hours: null,
};

test('hours that can no longer be edited lead to whom to write', async () => {
  const totals = { validated: 2, pending: 0, activities: 1 };
  server.on('GET user/7/activityHours', { ...pageOf([VALIDATED]), totals });
  server.on(
    'GET admins',
    pageOf([{ id: 1, name: 'Ada', surname: 'Mora', email: 'a?da@demo.test' }]),
  );

  const { user } = await renderRoute('/horas', { flags: ['has_hours'] });
  await user.click(await findButton('Ya no se pueden editar'));

  expect(await screen.findByRole('link', { name: 'Ada Mora' })).toHaveAttribute(
    'href',
    'mailto:a%3Fda@demo.test',
  );
  expect(screen.getByText(/Habla con la persona responsable/)).toBeVisible();
});
