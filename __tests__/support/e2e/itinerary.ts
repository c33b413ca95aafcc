import { BACKOFFICE_ROUTES } from '../../../src/app/backoffice-routes';
import { OPEN_ROUTES } from '../../../src/app/open-routes';
import { SITE_ROUTES } from '../../../src/app/site-routes';
import { apiAs } from './api';

/** The demo's records behind the routes that no page links to, or whose first link is a bare one. */
async function volunteerAddresses() {
  const { user, get } = await apiAs('volunteer');
  const { data: mine } = await get(`user/${user.id}/activities`);
  const { data: posts } = await get('community');

  const course = mine.find(({ guide_id }) => guide_id);
  const certified = mine.find(({ status_postulation }) => status_postulation === 7);
  const { topics } = (await get(`activity/${course.id}/guide`)).data;
  const lessons = topics.flatMap(({ chapters }) => chapters).flatMap(({ lessons }) => lessons);
  const guide = `/detail/${course.id}/guide`;

  return {
    '/detail/:id': `/detail/${course.id}`,
    '/detail/:id/guide/lesson/:lessonId': `${guide}/lesson/${lessons[0].id}`,
    '/detail/:id/guide/quiz/:quizId': `${guide}/quiz/${lessons.find(({ quiz }) => quiz).quiz.id}`,
    '/actividad/:id/certificado': `/actividad/${certified.id}/certificado`,
    '/community/detail/:id': `/community/detail/${posts[0].id}`,
  };
}

async function adminAddresses() {
  const { '/detail/:id': course } = await volunteerAddresses();

  return { '/admin/activities/:id': course.replace('/detail', '/admin/activities') };
}

const STALE_LINK = 'a-link-that-was-never-mailed';

const visitorAddresses = async () => ({
  ...Object.fromEntries(OPEN_ROUTES.map(({ path }) => [path, path.replace(/:id\??/, STALE_LINK)])),
  '/verify/:code?': '/verify',
});

const pathsOf = (routes: { path: string }[]) => routes.map(({ path }) => path);

const LEAD_ROUTES = ['/passes', '/checkin/:id'];
const REPRESENTATIVE_ROUTES = ['/admin', '/admin/organization', '/management'];

/** Who visits which routes. The lists come from the router, so a new route is visited from birth. */
export const ITINERARY = [
  { who: 'a visitor', routes: pathsOf(OPEN_ROUTES), addresses: visitorAddresses },
  {
    who: 'a volunteer',
    as: 'volunteer',
    routes: pathsOf(SITE_ROUTES).filter((route) => route !== '/checkin/:id'),
    addresses: volunteerAddresses,
  },
  { who: 'a captain', as: 'captain', routes: LEAD_ROUTES },
  { who: 'a representative', as: 'manager', routes: REPRESENTATIVE_ROUTES },
  {
    who: 'an admin',
    as: 'admin',
    routes: pathsOf(BACKOFFICE_ROUTES).filter((route) => route !== '/admin/organization'),
    addresses: adminAddresses,
  },
];
