export const PERSON = { name: 'Zacarías', surname: 'Xicoténcatl', email: 'zx+1@borrar.test' };
export const TRACES = Object.values(PERSON);

export const erase = (admin, { id }) => admin.post(`admin/people/${id}/erase`);
