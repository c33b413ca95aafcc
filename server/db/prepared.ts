const USES_BEFORE_PREPARING = 5;
const MAX_COUNTED = 2000;

/** Each connection keeps a plan for every prepared statement until it closes. */
const MAX_PREPARED = 400;

const PREPARABLE = /^\s*(select|with|insert|update|delete)\s/i;

/**
 * Names the statements that keep coming back, which makes each connection parse and plan them once.
 * Planning a list takes longer than running it. Only plans are kept, never rows.
 */
export class StatementNames {
  private readonly names = new Map<string, string>();
  private readonly uses = new Map<string, number>();
  private issued = 0;

  nameOf(statement: string): string | undefined {
    const known = this.names.get(statement);
    if (known || this.issued >= MAX_PREPARED || !PREPARABLE.test(statement)) return known;

    const uses = (this.uses.get(statement) ?? 0) + 1;
    if (this.uses.size >= MAX_COUNTED) this.uses.clear();
    this.uses.set(statement, uses);
    if (uses < USES_BEFORE_PREPARING) return undefined;

    this.issued += 1;
    const name = `tequio_${this.issued}`;
    this.names.set(statement, name);

    return name;
  }

  /** For when another process has migrated a table, and the statement's columns are no longer the same. */
  forget(statement: string): void {
    this.names.delete(statement);
  }
}
