/** The result as Markdown, padded so that it reads as well in a terminal. */

export interface Row {
  name: string;
  rate?: number;
  p50?: number;
  p99?: number;
  errors: number;
  memoryMb?: number;
  cmsCalls?: number;
  /** Of the server, for one request. */
  cpuMicros?: number;
}

export interface Target {
  goal: string;
  measured: string;
  /** Absent when it was not measured. */
  met?: boolean;
}

export interface Findings {
  rows?: Row[];
  targets?: Target[];
  notes?: string[];
}

export function progress(text: string): void {
  console.error(`  ${text}`);
}

/** Three significant digits for small values, and whole numbers from 100. */
export function figure(value: number | undefined): string {
  if (value === undefined || !Number.isFinite(value)) return '–';
  return value.toLocaleString(
    'en',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function table(head: string[], body: string[][], textColumns: number): string {
  const lines = [head, ...body].map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|')));
  const widths = head.map((_, column) => Math.max(3, ...lines.map((cells) => cells[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column < textColumns ? '-' : ':').padStart(width, '-'));
  const pad = (cell: string, column: number) => cell[column < textColumns ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map(pad).join(' | ')} |`)
    .join('\n');
}

function rowsTable(rows: Row[]): string {
  const head = ['Scenario', 'Req/s', 'p50 ms', 'p99 ms', 'Errors', 'RSS MB', 'CMS calls', 'CPU µs/req'];
  const cells = ({ name, rate, p50, p99, errors, memoryMb, cmsCalls, cpuMicros }: Row) => [
    name,
    ...[rate, p50, p99, errors, memoryMb, cmsCalls, cpuMicros].map(figure),
  ];
  return table(head, rows.map(cells), 1);
}

function targetsTable(targets: Target[]): string {
  const verdict = (met?: boolean) => (met ? 'met' : met === false ? 'MISSED' : 'not run');
  const cells = ({ goal, measured, met }: Target) => [goal, measured, verdict(met)];
  return table(['Target', 'Measured', 'Result'], targets.map(cells), 3);
}

export function report(all: Findings[]): string {
  const rows = all.flatMap((findings) => findings.rows ?? []);
  const targets = all.flatMap((findings) => findings.targets ?? []);
  const notes = new Set(all.flatMap((findings) => findings.notes ?? []));
  return [
    [...notes].map((note) => `- ${note}`).join('\n'),
    rows.length > 0 && rowsTable(rows),
    targets.length > 0 && targetsTable(targets),
  ]
    .filter(Boolean)
    .join('\n\n');
}
