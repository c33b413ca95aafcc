import type { PersonalData, TableRule } from '../../personal-data';

let adopted: PersonalData[] | undefined;

/** `server/app.ts` hands over the rules of every module, in the order of the modules. */
export function adoptRules(modules: PersonalData[]): void {
  adopted = modules;
}

/** Without rules, an erasure would erase nothing and still say that it was done. */
function modules(): PersonalData[] {
  if (!adopted) throw new Error('The modules are not assembled: import server/app.ts first.');

  return adopted;
}

const rulesOf = ({ tables = {} }: PersonalData) => Object.entries<TableRule>(tables);

export const tableRules = () => modules().flatMap(rulesOf);

/** A later module's rows point to an earlier one's, and so go first. */
export const erasingOrder = () => modules().toReversed().flatMap(rulesOf);

export const mentionColumns = () =>
  modules().flatMap(({ mentions = {} }) => Object.entries<string[]>(mentions));
