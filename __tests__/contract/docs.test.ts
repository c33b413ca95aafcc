import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ROOT = join(__dirname, '..', '..');

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

const matchesIn = (path: string, pattern: RegExp) =>
  Array.from(read(path).matchAll(pattern), ([, match]) => match);

const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const linksIn = (page: string) => matchesIn(page, /\]\((?!https?:)([^)]+)\)/g);

const anchorsOf = (page: string) =>
  matchesIn(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;

  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

const textsIn = (wording) =>
  typeof wording === 'string' ? [wording] : Object.values(wording).flatMap(textsIn);

const SPANISH = ['es', 'es-MX'].flatMap((locale) =>
  readdirSync(join(ROOT, 'i18n', locale)).flatMap((name) =>
    textsIn(JSON.parse(read(`i18n/${locale}/${name}`))),
  ),
);

// A label may be quoted with a figure where its message takes a number.
const shapeOf = (text: string) => text.replace(/\{\{\w+, number\}\}|\d+/g, '#');

const SHAPES = SPANISH.filter((text) => text.includes(', number}}')).map(shapeOf);

const isInProduct = (label: string) => SPANISH.includes(label) || SHAPES.includes(shapeOf(label));

test('the README lists every page', () => {
  expect(PAGES.filter((page) => !linksIn('README.md').includes(page))).toEqual([]);
});

test('every link leads to a file and a heading that exist', () => {
  const dead = ['README.md', ...PAGES].flatMap((page) =>
    linksIn(page)
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${page}: ${link}`),
  );

  expect(dead).toEqual([]);
});

test.each(['tour', 'volunteers', 'managers'])(
  'each label that %s.md quotes is in the product',
  (name) => {
    const labels = matchesIn(`docs/${name}.md`, /\*\*(.+?)\*\*/g).filter(
      (label) => label !== 'bold',
    );

    expect(labels.length).toBeGreaterThan(20);
    expect(labels.filter((label) => !isInProduct(label))).toEqual([]);
  },
);
