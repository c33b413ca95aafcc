import { ArrowLeft } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';

import { classes } from './classes';
import styles from './layout.module.css';
import { usePageTitle } from './site';

type BoxProps = ComponentProps<'div'> & { gap?: 'xs' | 'sm' | 'md' | 'lg' };

/** Things one under another. */
export function Stack({ gap = 'md', className, ...props }: BoxProps) {
  return <div {...props} className={classes(styles.stack, styles[gap], className)} />;
}

/** Things side by side, wrapping when they must. */
export function Row({ gap = 'sm', className, ...props }: BoxProps) {
  return <div {...props} className={classes(styles.row, styles[gap], className)} />;
}

/** Equal columns on a wide screen, and one on a phone. */
export function Columns({ gap = 'md', className, ...props }: BoxProps) {
  return <div {...props} className={classes(styles.columns, styles[gap], className)} />;
}

/** The buttons that end a form or a dialog. */
export function Actions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

export function Card({
  title,
  children,
  className,
}: {
  title?: string;
  children: ReactNode;
  className?: string;
}) {
  return (
    <div className={classes(styles.card, className)}>
      {title && <h2 className={styles.cardTitle}>{title}</h2>}
      {children}
    </div>
  );
}

/** Secondary text. Line breaks that people typed are kept. */
export function Note({ className, ...props }: ComponentProps<'p'>) {
  return <p {...props} className={classes(styles.note, className)} />;
}

/** Goes back to the view that led here, with its filters. From a shared link it goes to `fallback`. */
export function BackLink({ fallback, children }: { fallback: string; children: string }) {
  const navigate = useNavigate();

  function goBack(event: MouseEvent) {
    // The router numbers the history entries that it makes.
    if (!history.state?.idx) return;

    event.preventDefault();
    void navigate(-1);
  }

  return (
    <Link to={fallback} className={styles.back} onClick={goBack}>
      <ArrowLeft />
      {children}
    </Link>
  );
}

interface PageHeaderProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
}

/** The heading of a page, which also names its tab. */
export function PageHeader({ title, lead, actions }: PageHeaderProps) {
  usePageTitle(title);

  return (
    <div className={styles.header}>
      <Stack gap="sm" className={styles.heading}>
        <h1>{title}</h1>
        {lead && <div className={styles.lead}>{lead}</div>}
      </Stack>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}
