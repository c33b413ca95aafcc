import './ui/styles/base.css';

import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';

import { PAGE_DATA_ID, type PageData } from '@contract/page';

import { App } from './app/App';
import { Background } from './app/Background';
import { startApp } from './app/start';
import { crashed } from './store/crashes';

async function main(): Promise<void> {
  const container = document.getElementById('root');
  const json = document.getElementById(PAGE_DATA_ID)?.textContent;
  if (!container || !json) throw new Error('This page was not written by Tequio.');

  const page: PageData = JSON.parse(json);
  const app = await startApp(page);

  addEventListener('error', ({ error, message }) => app.store.dispatch(crashed(error ?? message)));
  addEventListener('unhandledrejection', ({ reason }) => app.store.dispatch(crashed(reason)));

  createRoot(container).render(
    <BrowserRouter>
      <App app={app}>
        <Background />
      </App>
    </BrowserRouter>,
  );
}

void main();
