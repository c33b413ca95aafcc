import '@testing-library/jest-dom';

import { TextEncoder } from 'node:util';

import { configure } from '@testing-library/react';
import axios from 'axios';

import { wordingFiles } from '../../../scripts/webpack/wording-files';
import { pageData, pageOf } from './records';
import { server } from './server';
import { shelved } from './shelf';
import { FakeSocket } from './socket';

const WORDING_FOLDER = '/assets/wording';
const wording = wordingFiles();

// The first render of a route also compiles it.
configure({ asyncUtilTimeout: 20_000 });

// Before the transport is imported, since its instance copies the defaults.
axios.defaults.adapter = async (config) =>
  config.url.startsWith(WORDING_FOLDER)
    ? { status: 200, data: wording.get(config.url.slice(WORDING_FOLDER.length + 1)) }
    : server.adapter(config);

jest.mock('@/api/shelf', () => jest.requireActual('./shelf'));

// What the build defines.
Object.assign(globalThis, { WORDING_FOLDER });

// What the product uses and jsdom lacks.
Object.assign(globalThis, { TextEncoder, WebSocket: FakeSocket, scrollTo() {} });
Object.assign(Element.prototype, { scrollIntoView() {}, hidePopover() {} });

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

Object.defineProperty(navigator, 'languages', { value: ['es-MX'] });

// Every signed-in screen has a bell, and keeps the passes fresh.
beforeEach(() => {
  FakeSocket.opened = [];
  server.on(`GET notifications/entity/${pageData().tenant.id}/user/7`, {
    ...pageOf([]),
    unread: 0,
  });
  server.on('GET passes', { data: { held: [], led: [] } });
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  localStorage.clear();
  shelved.clear();

  expect({ unansweredCalls: server.reset() }).toEqual({ unansweredCalls: [] });
});

// jsdom has no layout, so no media query holds.
window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
