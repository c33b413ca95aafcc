import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactNode, type ToggleEvent, useId, useRef } from 'react';
import { Link } from 'react-router-dom';

import { classes } from './classes';
import styles from './Menu.module.css';

const GAP_PX = 6;

export type MenuItem = { label: string; icon: LucideIcon; isDangerous?: boolean } & (
  { to: string } | { onSelect(): void }
);

interface Props {
  label: string;
  /** What the button shows, if not three dots. */
  trigger?: ReactNode;
  header?: ReactNode;
  items: (MenuItem | false)[];
}

/** A button that discloses links and actions. The browser closes it on Escape or a click outside. */
export function Menu({ label, trigger = <Ellipsis />, header, items }: Props) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);

  function placeBesideButton({ newState, currentTarget }: ToggleEvent<HTMLDivElement>) {
    if (newState !== 'open' || !button.current) return;

    const { top, bottom, right } = button.current.getBoundingClientRect();
    const opensUpward = top > innerHeight * 0.6;

    currentTarget.style.top = `${scrollY + (opensUpward ? top - GAP_PX : bottom + GAP_PX)}px`;
    currentTarget.style.left = `max(${scrollX + right}px, var(--width) + var(--space-2))`;
    currentTarget.style.translate = opensUpward ? '-100% -100%' : '-100% 0';
  }

  const close = () => popover.current?.hidePopover();

  function renderItem(item: MenuItem) {
    const className = classes(styles.item, item.isDangerous && styles.dangerous);
    const content = (
      <>
        <item.icon />
        {item.label}
      </>
    );

    return 'to' in item ? (
      <Link key={item.label} to={item.to} className={className} onClick={close}>
        {content}
      </Link>
    ) : (
      <button
        key={item.label}
        type="button"
        className={className}
        onClick={() => {
          close();
          item.onSelect();
        }}
      >
        {content}
      </button>
    );
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        popoverTarget={id}
        aria-label={label}
        className={styles.trigger}
      >
        {trigger}
      </button>
      <div
        ref={popover}
        id={id}
        popover="auto"
        className={styles.menu}
        onBeforeToggle={placeBesideButton}
      >
        {header && <div className={styles.header}>{header}</div>}
        {items.filter((item) => item !== false).map(renderItem)}
      </div>
    </>
  );
}
