import { decodeSegment } from '../content/paths.ts';

/** A line for paper, where an address has to be read: its Chinese is not escaped. */
export function PrintOnly({ className, text = '' }: { className: string; text?: string }) {
  const readable = text.replace(/(%[89a-f][\da-f])+/gi, (escapes) => decodeSegment(escapes) ?? escapes);
  return <p className={`print-only note ${className}`}>{readable}</p>;
}
