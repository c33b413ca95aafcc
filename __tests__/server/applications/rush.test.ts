import { setTimeout as sleep } from 'node:timers/promises';

import { inLineFor, isRush } from '@server/rush';

test('a crowd at one record goes in two at a time and in order, and holds nobody else up', async () => {
  const entered = [];
  const gate = {};
  const opened = new Promise((resolve) => (gate.open = resolve));
  const turns = [...Array(30).keys()];

  const crowd = turns.map((turn) =>
    inLineFor(7, async () => {
      entered.push(turn);
      await opened;
      if (turn % 3 === 0) throw new Error('Refused.');
    }),
  );
  await sleep(1);

  expect(await inLineFor(8, async () => 'served')).toBe('served');
  expect({ entered, isRush: isRush() }).toEqual({ entered: [0, 1], isRush: true });

  gate.open();
  await Promise.allSettled(crowd);

  expect({ entered, isRush: isRush() }).toEqual({ entered: turns, isRush: false });
});
