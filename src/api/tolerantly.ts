/** A browser may forbid storage, or hold something broken in it. Neither should stop the page. */
export function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
