import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm';

/** Left to itself, the library would fetch its WebAssembly from a CDN. */
const overrides = { locateFile: () => wasm };

export async function createDetector(): Promise<BarcodeDetector> {
  await prepareZXingModule({ overrides, fireImmediately: true });

  return new BarcodeDetector({ formats: ['qr_code'] });
}
