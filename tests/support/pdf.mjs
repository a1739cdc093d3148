import { PDFDocument, PDFName, decodePDFRawStream } from "pdf-lib";

/** Each page's size in millimetres and its drawing commands, and the colours and the number of images in them all. */
export async function readPdf(bytes) {
  const pdf = await PDFDocument.load(bytes);
  const sizes = pdf.getPages().map((page) => [page.getWidth(), page.getHeight()].map((points) => (points / 72) * 25.4));
  const drawings = pdf.getPages().map((page) => Buffer.from(decodePDFRawStream(page.node.Contents()).decode()).toString("latin1"));
  const colours = [...new Set(drawings.join("\n").match(/[\d.]+ [\d.]+ [\d.]+(?= rg\b)/gi))].sort();
  const objects = pdf.context.enumerateIndirectObjects();
  const images = objects.filter(([, object]) => object.dict?.get?.(PDFName.of("Subtype")) === PDFName.of("Image")).length;
  return { sizes, drawings, colours, images };
}
