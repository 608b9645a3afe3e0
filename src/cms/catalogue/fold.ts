import { Converter } from 'opencc-js/t2cn';

const simplify = Converter({ from: 't', to: 'cn' });

/** Simplified characters and plain widths: the form in which the service most likely holds a text. */
export function plainForm(text: string): string {
  return simplify(text.normalize('NFKC'));
}

/** Makes width, letter case, accents, curly quotes and Traditional Chinese count for nothing in a comparison. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―]/g, '-')
    .replace(/\p{Script=Han}/gu, (character) => simplify(character));
}
