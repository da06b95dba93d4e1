const LINE_WIDTH = 110;

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => (line ? `    ${line}` : line));
}

/** Text as `//` lines, wrapped. */
export function comment(text: string): string[] {
  const fill = new RegExp(`\\S.{0,${LINE_WIDTH - 12}}(?=\\s|$)|\\S+`, 'g');
  return (text.replace(/\s+/g, ' ').match(fill) ?? []).map((line) => `// ${line}`);
}

export function remark(text: string | undefined): string {
  return text ? ` // ${text.replace(/[\r\n]+/g, ' ')}` : '';
}

/** Rows of cells as aligned columns. A column that is empty throughout takes no room. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string => (widths[column] ? cell.padEnd(widths[column] + 1) : '');
  return rows.map((row) => row.map(pad).join('').trimEnd());
}

/** Groups of lines with a blank line between them. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index ? ['', ...group] : group));
}

export function range(width: number): string {
  return width === 1 ? '' : `[${width - 1}:0]`;
}

/** The comma that follows every item of a list but the last. */
export function comma(index: number, list: readonly unknown[]): string {
  return index < list.length - 1 ? ',' : '';
}
