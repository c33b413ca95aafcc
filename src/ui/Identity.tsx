import type { ReactNode } from 'react';

import { fullName } from '@contract/text';

import { Avatar } from './Badge';
import styles from './Identity.module.css';
import { Note } from './layout';

/** What a row is about: a picture, a name and a line of detail. */
export function Identity({
  picture,
  name,
  detail,
}: {
  picture: ReactNode;
  name: ReactNode;
  detail?: string | null;
}) {
  return (
    <div className={styles.identity}>
      {picture}
      <div className={styles.words}>
        {name}
        {detail && <Note>{detail}</Note>}
      </div>
    </div>
  );
}

export function PersonIdentity({
  person,
  detail,
}: {
  person: Parameters<typeof Avatar>[0]['person'];
  detail?: string | null;
}) {
  return <Identity picture={<Avatar person={person} />} name={fullName(person)} detail={detail} />;
}
