import { ArrowDown, ArrowUp, ChevronDown, ChevronsUpDown, ChevronUp } from 'lucide-react';
import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from './Button';
import { classes } from './classes';
import styles from './DataTable.module.css';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** The `sort` key that orders by this column. */
  sort?: string;
  /** On a phone, `title` heads the card, `text` takes its whole width and `actions` ends it. */
  kind?: 'title' | 'text' | 'actions';
}

interface Selection<Row> {
  ids: number[];
  onChange(ids: number[]): void;
  nameOf(row: Row): string;
}

/** What a row opens to, in a row of its own below it. */
interface Expansion<Row> {
  /** The button's text. Its name, `labelOf`, starts with it. */
  header: string;
  labelOf(row: Row): string;
  render(row: Row): ReactNode;
  /** The row that starts open. */
  openId?: number;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: (Column<Row> | false)[];
  sorting?: { value: string | undefined; onChange(value: string): void };
  selection?: Selection<Row>;
  expansion?: Expansion<Row>;
  /** Scrolls within 600 px instead of lengthening the page. */
  isCapped?: boolean;
}

function HeaderCell<Row>({
  column,
  sorting,
}: {
  column: Column<Row>;
  sorting: Props<Row>['sorting'];
}) {
  const { header, sort, kind } = column;

  if (!sort || !sorting) {
    return (
      <th scope="col" className={styles.plainHeader}>
        <span className={kind === 'actions' ? 'visually-hidden' : undefined}>{header}</span>
      </th>
    );
  }

  const order =
    sorting.value === sort ? 'ascending' : sorting.value === `-${sort}` ? 'descending' : 'none';
  const Icon = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown }[order];

  return (
    <th scope="col" aria-sort={order}>
      <button
        type="button"
        className={styles.sort}
        onClick={() => sorting.onChange(order === 'ascending' ? `-${sort}` : sort)}
      >
        {header}
        <Icon />
      </button>
    </th>
  );
}

function Tick({
  label,
  isTicked,
  onChange,
}: {
  label: string;
  isTicked: boolean;
  onChange(): void;
}) {
  return (
    <label className={styles.tick}>
      <input type="checkbox" checked={isTicked} onChange={onChange} />
      <span className="visually-hidden">{label}</span>
    </label>
  );
}

function Cell({ column, children }: { column: Omit<Column<never>, 'cell'>; children: ReactNode }) {
  return (
    <td data-label={column.header} className={styles[column.kind ?? 'fact']}>
      {children}
    </td>
  );
}

/** Ticking one row would otherwise draw every cell of the page again. */
function Cells<Row>({ row, columns }: { row: Row; columns: Props<Row>['columns'] }) {
  return useMemo(
    () =>
      columns
        .filter((column) => column !== false)
        .map((column) => (
          <Cell key={column.header} column={column}>
            {column.cell(row)}
          </Cell>
        )),
    [row, columns],
  );
}

/** A table on a wide screen, and a list of cards on a narrow one. */
export function DataTable<Row extends { id: number }>({
  label,
  rows,
  sorting,
  selection,
  expansion,
  isCapped,
  ...props
}: Props<Row>) {
  const { t } = useTranslation();
  const [openIds, setOpenIds] = useState([expansion?.openId]);

  const isOpen = ({ id }: Row) => openIds.includes(id);
  const toggle = (row: Row) =>
    setOpenIds(isOpen(row) ? openIds.filter((id) => id !== row.id) : [...openIds, row.id]);

  const opener: Column<Row> | undefined = expansion && {
    header: expansion.header,
    kind: 'actions',
    cell: (row) => (
      <RowActions>
        <Button
          variant="quiet"
          size="sm"
          icon={isOpen(row) ? ChevronUp : ChevronDown}
          aria-label={expansion.labelOf(row)}
          aria-expanded={isOpen(row)}
          onClick={() => toggle(row)}
        >
          {expansion.header}
        </Button>
      </RowActions>
    ),
  };

  const columns = [
    ...props.columns.filter((column) => column !== false),
    ...(opener ? [opener] : []),
  ];

  const isTicked = (row: Row) => selection?.ids.includes(row.id) ?? false;
  const tickOnly = (keeps: (row: Row) => boolean) =>
    selection?.onChange(rows.filter(keeps).map(({ id }) => id));
  const areAllTicked = rows.every(isTicked);

  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className={classes(styles.frame, isCapped && styles.capped)}
    >
      <table className={styles.table}>
        <thead>
          <tr>
            {selection && (
              <th scope="col" className={styles.tickCell}>
                <Tick
                  label={t('table.tickAll')}
                  isTicked={areAllTicked}
                  onChange={() => tickOnly(() => !areAllTicked)}
                />
              </th>
            )}
            {columns.map((column) => (
              <HeaderCell key={column.header} column={column} sorting={sorting} />
            ))}
          </tr>
        </thead>

        <tbody>
          {rows.map((row) => (
            <Fragment key={row.id}>
              <tr className={classes(isTicked(row) && styles.ticked)}>
                {selection && (
                  <td className={styles.tickCell}>
                    <Tick
                      label={t('table.tick', { name: selection.nameOf(row) })}
                      isTicked={isTicked(row)}
                      onChange={() => tickOnly((other) => isTicked(other) !== (other === row))}
                    />
                  </td>
                )}
                <Cells row={row} columns={props.columns} />
                {opener && <Cell column={opener}>{opener.cell(row)}</Cell>}
              </tr>
              {expansion && isOpen(row) && (
                <tr className={styles.expansion}>
                  <td colSpan={columns.length + (selection ? 1 : 0)}>{expansion.render(row)}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function RowActions({ children }: { children: ReactNode }) {
  return <div className={styles.rowActions}>{children}</div>;
}
