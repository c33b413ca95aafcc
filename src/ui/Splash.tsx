import { useTranslation } from 'react-i18next';

import { useSite } from './site';

/** Holds the screen while the code of a page arrives. The server's page starts with its twin. */
export function Splash() {
  const { t } = useTranslation();

  return (
    <div role="status" aria-busy className="splash">
      <img src={useSite().logo_url} alt={t('loading')} width={56} height={56} />
    </div>
  );
}
