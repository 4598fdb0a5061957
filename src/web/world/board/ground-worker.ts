import { fulfil, type GroundOrder } from './ground-order.ts';

addEventListener('message', ({ data }: MessageEvent<GroundOrder>) => {
  const image = (fulfil(data) as unknown as OffscreenCanvas).transferToImageBitmap();
  postMessage(image, { transfer: [image] });
});
