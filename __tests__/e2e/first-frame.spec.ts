import { expect, test } from '../support/e2e/fixtures';

const SCREENS = [
  { name: 'sign-in', painted: '.first-welcome img', drawn: 'aside img', slack: 0 },
  // The greeting above the map takes a line more or less with its words.
  { name: 'home', as: 'volunteer', painted: '.first-map', drawn: '[data-tour=map]', slack: 26 },
];

for (const { name, as, painted, drawn, slack } of SCREENS) {
  test(`before any script, ${name} has its picture where it will stay @both`, async ({ open }) => {
    const page = await open('/', { as });
    const after = await page.locator(drawn).boundingBox();

    await page.route(/\.js$/, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await page.reload();
    const before = await page.locator(painted).boundingBox();

    expect({ ...before, y: 0 }).toEqual({ ...after, y: 0 });
    expect(Math.abs(before.y - after.y)).toBeLessThanOrEqual(slack);
  });
}
