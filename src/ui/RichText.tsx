import DOMPurify from 'dompurify';

import { RICH_TEXT_TAGS } from '@contract/rich-text';

import styles from './RichText.module.css';

const ALLOWED = {
  ALLOWED_TAGS: RICH_TEXT_TAGS,
  ALLOWED_ATTR: ['href'],
  ALLOWED_URI_REGEXP: /^https?:/i,
};

export function RichText({ html }: { html: string }) {
  return (
    <div
      className={styles.prose}
      dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html, ALLOWED) }}
    />
  );
}
