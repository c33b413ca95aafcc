import { confirmSession, signOutRequested, watchSession } from '@/features/session/sagas';
import { signIn } from '@/features/session/sign-in';
import { storedSession } from '@/features/session/storage';
import { notified } from '@/store/notices';

import { offline, planOf, refused, replay } from '../../../support/client/plan';
import { aUser } from '../../../support/client/records';

const credentials = { email: 'valeria@demo.test', password: 'una frase larga' };

const signingIn = (send) =>
  planOf([signIn.watcher, watchSession], { send }, { user: null }).dispatch(
    signIn.requested(credentials),
  );

describe('signing in', () => {
  test('keeps the person, with their employee number apart, and never the password', async () => {
    const { state } = await replay(
      signingIn(() => ({ data: [aUser({ employee_number: '004512' })] })),
    );

    for (const session of [state.session, storedSession(3612)]) {
      expect(session.user).toEqual(aUser());
      expect(session.employeeNumber).toBe('004512');
    }

    expect(JSON.stringify([state, localStorage])).not.toContain(credentials.password);
  });

  test('signs nobody in when it is refused', async () => {
    const { state } = await replay(
      signingIn(() => refused(422, 'wrong_credentials')).put.actionType(signIn.failed.type),
    );

    expect(state.session.user).toBeNull();
  });
});

describe('signing out', () => {
  test('clears the store and the storage, but for the language', async () => {
    localStorage.setItem('tequio:locale', '"fr"');
    localStorage.setItem('a draft', 'private');

    const { state } = await replay(
      planOf([watchSession], { send: () => ({}) }, { locale: 'fr' })
        .dispatch(notified('Hola, Valeria'))
        .dispatch(signOutRequested()),
    );

    expect(state).toMatchObject({
      session: { user: null, token: null, locale: 'fr' },
      notices: [],
    });
    expect({ ...localStorage }).toEqual({ 'tequio:locale': '"fr"' });
  });

  test('says that the session is still open when the server was not reached', async () => {
    const { state } = await replay(
      planOf([watchSession], { send: offline }).dispatch(signOutRequested()),
    );

    expect(state.session.user).toEqual(aUser());
    expect(state.modals.open.props.title).toBe('Tu sesión sigue abierta');
  });
});

describe('the stored person', () => {
  test('is forgotten when the server knows of no session', async () => {
    const { state } = await replay(planOf([confirmSession], { send: () => ({ data: [] }) }));

    expect(state.session.user).toBeNull();
  });

  test('stays when the server cannot be asked', async () => {
    jest.spyOn(console, 'warn').mockImplementation();

    const { state } = await replay(planOf([confirmSession], { send: offline }));

    expect(state.session.user).toEqual(aUser());
  });
});
