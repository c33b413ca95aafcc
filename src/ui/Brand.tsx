import { Link } from 'react-router-dom';

import styles from './Brand.module.css';
import { useSite } from './site';

export function Brand() {
  const { name, logo_url } = useSite();

  return (
    <Link to="/" className={styles.brand}>
      <img src={logo_url} alt="" className={styles.logo} />
      <span className={styles.name}>{name}</span>
    </Link>
  );
}
