import '@testing-library/jest-dom';

import { TextEncoder } from 'node:util';

import { configure } from '@testing-library/react';
import axios from 'axios';

import { server } from './server';

// The first render of a route also compiles it.
configure({ asyncUtilTimeout: 20_000 });

// Before the transport is imported, since its instance copies the defaults.
axios.defaults.adapter = server.adapter;

// What the product uses and jsdom lacks.
Object.assign(globalThis, { TextEncoder, scrollTo() {} });
Object.assign(Element.prototype, { scrollIntoView() {} });

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

Object.defineProperty(navigator, 'languages', { value: ['es-MX'] });

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  localStorage.clear();

  expect({ unansweredCalls: server.reset() }).toEqual({ unansweredCalls: [] });
});
