import { delay, put, select } from 'redux-saga/effects';

import { suggestAddresses, TYPING_PAUSE_MS } from '@/features/places/sagas';
import { watchBanners } from '@/features/profile/banners';
import { savePersonal } from '@/features/profile/sagas';
import { bannerHidden, bannerShown, selectBanner } from '@/features/profile/slice';

import { planOf, refused, replay } from '../../../support/client/plan';
import { aUser } from '../../../support/client/records';

const SAVE = savePersonal.requested({ personal: { name: 'Vale' }, talent: { title: 'Analista' } });

test('the personal form saves its photo and title first, and adopts the user of the reply', async () => {
  const send = jest.fn(() => ({ data: [aUser({ name: 'Vale' })] }));

  const { state } = await replay(planOf([savePersonal.watcher], { send }).dispatch(SAVE));

  expect(send.mock.calls.map(([{ path }, input]) => [path, input])).toEqual([
    ['profile/talents', { title: 'Analista' }],
    ['profile', { name: 'Vale' }],
  ]);
  expect(state.session.user.name).toBe('Vale');
});

test('a refused photo stops the save', async () => {
  const send = jest.fn(() => refused(422, 'image_heic'));

  await replay(
    planOf([savePersonal.watcher], { send })
      .dispatch(SAVE)
      .put.actionType(savePersonal.failed.type),
  );

  expect(send).toHaveBeenCalledTimes(1);
});

/** Whether a card's banner shows at each of some moments, while `saves` runs. */
async function shownAt(moments: number[], card, saves) {
  const shown = [];

  const looks = moments.map(
    (moment) =>
      function* () {
        yield delay(moment);
        shown.push((yield select(selectBanner, card)) !== undefined);
      },
  );
  await replay(planOf([watchBanners, saves, ...looks], {}));

  return shown;
}

function* save(card) {
  yield put(bannerHidden(card));
  yield put(bannerShown({ card, banner: 'saved' }));
}

test.each([
  ['personal', 5000],
  ['skills', 2000],
  ['interests', 2000],
  ['custom', 2000],
])('the banner of the %s card goes after %i ms', async (card, ms) => {
  expect(await shownAt([ms - 10, ms + 10], card, () => save(card))).toEqual([true, false]);
});

test('the timer of one save does not cut short the banner of the next', async () => {
  function* saves() {
    yield* save('skills');
    yield delay(1500);
    yield* save('skills');
  }

  expect(await shownAt([3490, 3510], 'skills', saves)).toEqual([true, false]);
});

test('an address is looked up only once the typing pauses', async () => {
  const send = jest.fn(() => ({ data: [], credit: '' }));

  await replay(
    planOf([suggestAddresses.watcher], { send })
      .dispatch(suggestAddresses.requested('Ro'))
      .delay(TYPING_PAUSE_MS * 2)
      .dispatch(suggestAddresses.requested('Ros'))
      .delay(TYPING_PAUSE_MS / 2)
      .dispatch(suggestAddresses.requested('Rosa')),
  );

  expect(send.mock.calls.map(([, input]) => input)).toEqual([{ search: 'Rosa' }]);
});
