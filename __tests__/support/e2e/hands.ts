import { expect, type Locator } from '@playwright/test';

const MAX_TABS = 150;

/** How someone works the controls of a page. */
interface Hands {
  press(control: Locator): Promise<void>;
  tick(box: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
  choose(select: Locator, label: string): Promise<void>;
}

export const pointer: Hands = {
  press: (control) => control.click(),
  tick: (box) => box.check(),
  type: (field, text) => field.fill(text),
  choose: async (select, label) => void (await select.selectOption(label)),
};

/** The key that leads from the focus towards an element, or nothing once it is there. */
function keyTowards(target: Element) {
  const focused = document.activeElement;
  if (focused === target) return null;

  const isBehind = focused.compareDocumentPosition(target) === Node.DOCUMENT_POSITION_PRECEDING;

  return isBehind ? 'Shift+Tab' : 'Tab';
}

/** A control may draw its ring on a box around it, or stretch it over a card. */
function showsFocus(control: Element) {
  const hasRing = (element: Element, part?: string) =>
    getComputedStyle(element, part).outlineStyle !== 'none';

  const { x, y, width, height } = control.getClientRects()[0];
  const onTop = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12));
  const frames = [control, control.parentElement, control.closest('article')].filter(Boolean);

  return {
    hasRing: frames.some((frame) => hasRing(frame) || hasRing(frame, '::after')),
    isUncovered: control.contains(onTop) || !!onTop?.contains(control),
  };
}

/** Tabs until a control has the focus, which must then show, with nothing over it. */
async function reach(control: Locator) {
  await expect(control).toBeVisible();

  const element = await control.elementHandle();

  for (let tabs = 0; tabs < MAX_TABS; tabs += 1) {
    const key = await element.evaluate(keyTowards);
    if (!key) break;

    await control.page().keyboard.press(key);
  }

  await expect(control).toBeFocused();
  expect
    .soft(await element.evaluate(showsFocus), `focus on ${control}`)
    .toEqual({ hasRing: true, isUncovered: true });

  return control.page().keyboard;
}

export const keyboard: Hands = {
  press: async (control) => (await reach(control)).press('Enter'),
  tick: async (box) => (await reach(box)).press('Space'),

  async type(field, text) {
    const keys = await reach(field);

    // The order of a date's parts is the system's, and not the page's.
    if (/^date/.test(await field.getAttribute('type'))) return field.fill(text);

    await keys.press('Control+A');
    await keys.insertText(text);
  },

  async choose(select, label) {
    const keys = await reach(select);
    const labels = await select.locator('option').allTextContents();
    expect(labels).toContain(label);

    await keys.press('Home');
    while ((await select.locator('option:checked').textContent()) !== label)
      await keys.press('ArrowDown');
  },
};
