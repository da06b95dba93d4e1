import stringWidth from 'string-width';

/** Lines with the cells in columns. A column with nothing in it takes no room. */
export function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows.at(0) ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0),
  );
  return rows.map((row) =>
    row
      .flatMap((cell, column) => (widths[column] > 0 ? cell + ' '.repeat(widths[column] - stringWidth(cell)) : []))
      .join('  ')
      .trimEnd(),
  );
}
