import { screen } from '@testing-library/react';

import { findButton, renderRoute } from '../../../support/client/render';
import { server } from '../../../support/client/server';

const aShift = (id, names) => ({
  id,
  activity_id: 12,
  activity_title: 'Reforestación',
  title: '',
  starts_at: null,
  ends_at: null,
  address: '',
  passes: names.map((name, person_id) => ({ person_id, name, surname: 'Luna', pass: id + name })),
});

test('a pass that is asked for takes the focus, and is the only code in sight', async () => {
  server.on('GET passes', {
    data: { held: [aShift(1, ['Ana']), aShift(2, ['Leo', 'Sofía'])], led: [] },
  });

  const { user } = await renderRoute('/passes');
  const first = await screen.findByRole('img', { name: 'Pase de Ana Luna' });
  expect(first.parentElement).not.toHaveFocus();

  await user.click(await findButton('Ver 2 pases'));

  expect(screen.getByRole('img', { name: 'Pase de Leo Luna' }).parentElement).toHaveFocus();
  expect(first).not.toBeInTheDocument();
});
