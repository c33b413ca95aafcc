import { screen, within } from '@testing-library/react';

import { anActivity, pageOf } from '../../support/client/records';
import { findButton, renderRoute } from '../../support/client/render';
import { server } from '../../support/client/server';

async function turnTeamPage({ listTop }: { listTop: number }) {
  const team = pageOf([{ id: 4, name: 'Ana', surname: 'Luna' }]);
  const activity = anActivity({ activity_user_id: 3, activity_user_status: 2 });

  server.on('GET activity/showwithuser/12', { data: [activity] });
  server.on('GET activity/12/volunteersAccepted', {
    ...team,
    meta: { ...team.meta, last_page: 2 },
  });

  const { user } = await renderRoute('/detail/12?tab=team');
  const next = await findButton('Página siguiente');
  const scrolled = jest.spyOn(Element.prototype, 'scrollIntoView');
  const box = document.body.getBoundingClientRect();

  jest.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue({ ...box, top: listTop });
  await user.click(next);
  await within(screen.getByRole('tabpanel')).findByRole('link', { name: 'Ana Luna' });

  return scrolled.mock.contexts;
}

test('turning a page brings back the start of its own list, and leaves the focus there', async () => {
  const [scrolledTo] = await turnTeamPage({ listTop: -400 });

  expect(scrolledTo).toHaveTextContent('Ana Luna');
  expect(scrolledTo).not.toHaveTextContent('En resumen');
  expect(screen.getByRole('tabpanel')).toHaveFocus();
});

test('a list whose start is in sight does not move', async () => {
  expect(await turnTeamPage({ listTop: 300 })).toEqual([]);
});

test('on the home page the focus goes to the cards, past the map and the filters', async () => {
  const activities = pageOf([anActivity()]);
  server.on('GET activity/allwithuser', {
    ...activities,
    meta: { ...activities.meta, last_page: 2 },
  });

  const { user } = await renderRoute('/');
  await user.click(await findButton('Página siguiente'));

  expect(document.activeElement).toContainElement(await screen.findByRole('article'));
  expect(document.activeElement).not.toContainElement(screen.getByRole('searchbox'));
});
