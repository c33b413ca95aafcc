import { useTranslation } from 'react-i18next';

import styles from './Brand.module.css';
import { useSite } from './site';

/** Holds the screen while the code of the first page arrives. */
export function Splash() {
  const { t } = useTranslation();

  return (
    <div role="status" aria-busy className={styles.splash}>
      <img src={useSite().logo_url} alt={t('loading')} width={56} height={56} />
    </div>
  );
}
