const PAGE = [
  'BT /F1 32 Tf 64 740 Td (A demo document) Tj /F1 13 Tf 0 -32 Td (A real studio would publish its own here.) Tj ET',
  '6 w 298 300 m 298 540 l 178 420 m 418 420 l 223 345 m 373 495 l 373 345 m 223 495 l S',
].join('\n');

const OBJECTS = [
  '<< /Type /Catalog /Pages 2 0 R >>',
  '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
  '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
  `<< /Length ${PAGE.length} >>\nstream\n${PAGE}\nendstream`,
  '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
];

/** One A4 page with a heading and the cross. */
export function writePdf(): Buffer {
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${OBJECTS.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of OBJECTS.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${OBJECTS.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + trailer);
}
