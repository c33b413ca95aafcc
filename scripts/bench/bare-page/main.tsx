// The floor of a first paint: the libraries that every page of the product rests on, and a heading.

import { configureStore } from '@reduxjs/toolkit';
import axios from 'axios';
import { useFormik } from 'formik';
import i18next from 'i18next';
import { createRoot } from 'react-dom/client';
import { initReactI18next, useTranslation } from 'react-i18next';
import { Provider } from 'react-redux';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import createSagaMiddleware from 'redux-saga';
import { call, takeEvery } from 'redux-saga/effects';
import { object, string } from 'yup';

const sagas = createSagaMiddleware();
const store = configureStore({
  reducer: () => null,
  middleware: (defaults) => defaults().concat(sagas),
});

sagas.run(function* () {
  yield takeEvery('send', function* () {
    yield call(axios.post, '/');
  });
});

void i18next.use(initReactI18next).init({
  lng: 'es',
  initAsync: false,
  resources: { es: { common: { understood: 'Te damos la bienvenida' } } },
});

function Page() {
  const { t } = useTranslation('common');
  const form = useFormik({
    initialValues: { email: '' },
    validationSchema: object({ email: string().email() }),
    onSubmit: () => void store.dispatch({ type: 'send' }),
  });

  return (
    <form onSubmit={form.handleSubmit}>
      <h1>{t('understood')}</h1>
      <input aria-label="email" {...form.getFieldProps('email')} />
    </form>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Provider store={store}>
    <BrowserRouter>
      <Routes>
        <Route path="/" element={<Page />} />
      </Routes>
    </BrowserRouter>
  </Provider>,
);
